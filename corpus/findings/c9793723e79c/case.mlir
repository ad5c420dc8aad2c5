// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1846298554
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xi8>) -> tensor<2xi8> {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %0 = arith.subi %cst, %arg0 : tensor<2xi8>
    return %0 : tensor<2xi8>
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
