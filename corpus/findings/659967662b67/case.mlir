// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=923279375
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x2x2xi32>}) -> tensor<1x1x2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<0> : tensor<2x1x1xi32>
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.addi %c3_i32, %c0_i32 : i32
    %pack = linalg.pack %cst padding_value(%0 : i32) outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1xi32> -> tensor<1x1x2x2xi32>
    return %pack : tensor<1x1x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-erase-unused-operands-and-results}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
