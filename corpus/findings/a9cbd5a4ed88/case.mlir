// regionfuzz: version=1 subject=mlir/canonicalize seed=2916232789
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: tensor<?x?x1xi32> {regionfuzz.value = dense<0> : tensor<8x8x1xi32>}) -> tensor<1x2xi32> {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[0, %arg1, %c0] [1, %c4, %arg0] [%arg1, 1, 2] : tensor<?x?x1xi32> to tensor<1x?x?xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 1, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x2xi32>
    return %extracted_slice_0 : tensor<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
