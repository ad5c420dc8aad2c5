// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2119829150
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = arith.subi %arg0, %arg1 : tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
