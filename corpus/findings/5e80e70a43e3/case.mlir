// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3147059760
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}, %arg1: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}) -> tensor<1x2xi32> {
    %0 = affine.for %arg3 = %arg2 to #map(%arg2) iter_args(%arg4 = %arg1) -> (tensor<1x2xi32>) {
      %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg0, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %arg4[0, 0] [%arg0, 2] [1, 1] : tensor<?x2xi32> into tensor<1x2xi32>
      affine.yield %inserted_slice : tensor<1x2xi32>
    }
    return %0 : tensor<1x2xi32>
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
