// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=1380834053
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: tensor<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg3: tensor<1xi8> {regionfuzz.value = dense<1> : tensor<1xi8>}, %arg4: i8 {regionfuzz.value = 4 : i8}) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c-16_i8 = arith.constant -16 : i8
    %0:2 = scf.for %arg5 = %c0_i8 to %arg4 step %c1_i8 iter_args(%arg6 = %arg2, %arg7 = %c-16_i8) -> (tensor<4xi8>, i8)  : i8 {
      %1 = scf.for unsigned %arg8 = %c0 to %arg1 step %c1 iter_args(%arg9 = %arg6) -> (tensor<4xi8>) {
        %extracted_slice = tensor.extract_slice %arg9[3] [1] [1] : tensor<4xi8> to tensor<1xi8>
        %inserted_slice = tensor.insert_slice %arg3 into %arg9[3] [1] [1] : tensor<1xi8> into tensor<4xi8>
        scf.yield %inserted_slice : tensor<4xi8>
      }
      %2 = scf.for %arg8 = %c0_i8 to %c2_i8 step %c1_i8 iter_args(%arg9 = %arg6) -> (tensor<4xi8>)  : i8 {
        %extracted_slice = tensor.extract_slice %arg9[2] [1] [1] : tensor<4xi8> to tensor<1xi8>
        %inserted_slice = tensor.insert_slice %extracted_slice into %arg9[2] [1] [1] : tensor<1xi8> into tensor<4xi8>
        scf.yield %inserted_slice : tensor<4xi8>
      }
      %extracted = tensor.extract %2[%arg0] : tensor<4xi8>
      scf.yield %1, %extracted : tensor<4xi8>, i8
    }
    return %0#1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
