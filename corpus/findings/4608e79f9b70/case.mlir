// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3344968358
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %cst = arith.constant dense<> : tensor<1x0xf32>
    %concat = tensor.concat dim(1) %arg0, %cst : (tensor<1x2xf32>, tensor<1x0xf32>) -> tensor<1x2xf32>
    return %concat : tensor<1x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
