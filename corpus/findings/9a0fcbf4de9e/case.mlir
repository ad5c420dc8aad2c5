// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3751237614
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x4x1x1xi32>, %arg1: tensor<1x1x1xi32>) -> tensor<2x4x1x1xi32> {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[1, 2, 0, 0] [1, 1, 1, 1] [1, 1, 2, 1] : tensor<1x1x1xi32> into tensor<2x4x1x1xi32>
    return %inserted_slice : tensor<2x4x1x1xi32>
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
