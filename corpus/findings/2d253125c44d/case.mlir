// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1461394704
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> tensor<4x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<8x2xi32>
    %expanded = tensor.expand_shape %cst [[0, 1], [2]] output_shape [4, 2, 2] : tensor<8x2xi32> into tensor<4x2x2xi32>
    return %expanded : tensor<4x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
