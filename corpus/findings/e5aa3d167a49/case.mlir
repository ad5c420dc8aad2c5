// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1125776406
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: tensor<2xi32>) {
    %cst = arith.constant dense<> : tensor<0xi32>
    %concat = tensor.concat dim(0) %arg0, %cst : (tensor<2xi32>, tensor<0xi32>) -> tensor<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
