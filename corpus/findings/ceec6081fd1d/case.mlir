// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1976895774
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xi8>) -> tensor<2xi32> {
    %0 = arith.extsi %arg0 : tensor<2xi8> to tensor<2xi32>
    return %0 : tensor<2xi32>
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
