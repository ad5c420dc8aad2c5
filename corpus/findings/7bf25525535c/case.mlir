// regionfuzz: version=1 subject=mlir/canonicalize seed=3774997978
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x1xi8> {regionfuzz.value = dense<0> : tensor<1x2x1xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: index {regionfuzz.value = 1 : index}) -> tensor<1x2x1xi8> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi8> to tensor<1x2xi8>
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %arg1 into %extracted_slice[%c0_0, %arg2] : tensor<1x2xi8>
    %inserted_slice = tensor.insert_slice %inserted into %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2xi8> into tensor<1x2x1xi8>
    return %inserted_slice : tensor<1x2x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
