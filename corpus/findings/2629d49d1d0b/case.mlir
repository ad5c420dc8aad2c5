// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1924954851
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>) -> tensor<2x2x2xi8> {
    %0 = arith.trunci %arg0 : tensor<2x2x2xi16> to tensor<2x2x2xi8>
    return %0 : tensor<2x2x2xi8>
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
