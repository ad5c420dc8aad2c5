// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=744451954
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: tensor<2x1x1x1xi8>, %arg1: tensor<1x1xi8>) -> tensor<2x1x1x1xi8> {
    %idx0 = index.constant 0
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, %idx0, 0, 0] [1, 1, 1, 1] [1, 2, 1, 1] : tensor<1x1xi8> into tensor<2x1x1x1xi8>
    return %inserted_slice : tensor<2x1x1x1xi8>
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
