// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i64, %arg2: vector<8xi64>, %arg3: tensor<4x1x1xi64>, %arg4: i64, %arg5: tensor<8x1xi64>, %arg6: tensor<1x1x2x4xi64>, %arg7: tensor<1x8x1x1xi64>, %arg8: tensor<1x2x1x?xi64>, %arg9: i64, %arg10: tensor<1x1x?x3x1xi64>, %arg11: vector<8xi64>, %arg12: tensor<1x8x1x1x4xi64>, %arg13: tensor<1x?x4x1x2xi64>, %arg14: tensor<?x4x1x3xi64>, %arg15: tensor<?x4x1xi64>) -> tensor<?x4x1x3xi64> {
    %pack = linalg.pack %arg15 padding_value(%arg1 : i64) outer_dims_perm = [0, 1, 2] inner_dims_pos = [2] inner_tiles = [3] into %arg14 : tensor<?x4x1xi64> -> tensor<?x4x1x3xi64>
    return %pack : tensor<?x4x1x3xi64>
  }
}
