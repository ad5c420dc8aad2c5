// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2738743586
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi32>) {
    %0 = arith.andi %arg1, %arg0 : tensor<2x2x2xi32>
    return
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
