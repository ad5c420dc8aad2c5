// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>, %arg2: index) -> tensor<?x?xf32> {
    %pack = linalg.pack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%arg2] into %arg0 : tensor<?xf32> -> tensor<?x?xf32>
    return %pack : tensor<?x?xf32>
  }
}
