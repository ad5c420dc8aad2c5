// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1425450348
// RUN: mlir-opt --run-reproducer %s
"builtin.module"() ({
  "func.func"() <{function_type = (index, i64, vector<8xi64>, tensor<4x1x1xi64>, i64, tensor<8x1xi64>, tensor<1x1x2x4xi64>, tensor<1x8x1x1xi64>, tensor<1x2x1x?xi64>, i64, tensor<1x1x?x3x1xi64>, vector<8xi64>, tensor<1x8x1x1x4xi64>, tensor<1x?x4x1x2xi64>, tensor<?x4x1x3xi64>, tensor<?x4x1xi64>) -> tensor<?x4x1x3xi64>, sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: i64, %arg2: vector<8xi64>, %arg3: tensor<4x1x1xi64>, %arg4: i64, %arg5: tensor<8x1xi64>, %arg6: tensor<1x1x2x4xi64>, %arg7: tensor<1x8x1x1xi64>, %arg8: tensor<1x2x1x?xi64>, %arg9: i64, %arg10: tensor<1x1x?x3x1xi64>, %arg11: vector<8xi64>, %arg12: tensor<1x8x1x1x4xi64>, %arg13: tensor<1x?x4x1x2xi64>, %arg14: tensor<?x4x1x3xi64>, %arg15: tensor<?x4x1xi64>):
    %0 = "linalg.pack"(%arg15, %arg14, %arg1) <{inner_dims_pos = array<i64: 2>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, outer_dims_perm = array<i64: 0, 1, 2>, static_inner_tiles = array<i64: 3>}> : (tensor<?x4x1xi64>, tensor<?x4x1x3xi64>, i64) -> tensor<?x4x1x3xi64>
    "func.return"(%0) : (tensor<?x4x1x3xi64>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
