// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1295389859
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index, %arg2: index) -> tensor<?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, %arg1] [1, 1] : tensor<2x2xi32> to tensor<?x?xi32>
    return %extracted_slice : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map must-infer-memory-space=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
