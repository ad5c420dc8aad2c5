// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=844555358
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: tensor<2x2xi8>) -> tensor<2x2xi32> {
    %0 = arith.extui %arg0 : tensor<2x2xi8> to tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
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
