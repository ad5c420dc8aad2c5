// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4209150187
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0(%arg0: tensor<1x2x2xi32>) -> tensor<1x2x2xi32> {
    %cast = tensor.cast %arg0 : tensor<1x2x2xi32> to tensor<?x?x?xi32>
    %cast_0 = tensor.cast %cast : tensor<?x?x?xi32> to tensor<1x2x2xi32>
    return %cast_0 : tensor<1x2x2xi32>
  }
  func.func @f1(%arg0: tensor<1x2x2xi32>, %arg1: tensor<1x1x2x2x?xi32>) -> tensor<1x1x2x2x?xi32> {
    %0 = call @f0(%arg0) : (tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    %broadcasted = linalg.broadcast ins(%0 : tensor<1x2x2xi32>) outs(%arg1 : tensor<1x1x2x2x?xi32>) dimensions = [0, 4] 
    return %broadcasted : tensor<1x1x2x2x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
