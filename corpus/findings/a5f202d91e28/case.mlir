// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=695298489
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1xi8> {regionfuzz.value = dense<7> : tensor<1xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<2xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi8>) {
      %inserted_slice = tensor.insert_slice %arg0 into %arg3[1] [1] [1] : tensor<1xi8> into tensor<2xi8>
      %extracted_slice = tensor.extract_slice %inserted_slice[1] [1] [1] : tensor<2xi8> to tensor<1xi8>
      %inserted_slice_0 = tensor.insert_slice %extracted_slice into %inserted_slice[0] [1] [1] : tensor<1xi8> into tensor<2xi8>
      scf.yield %inserted_slice_0 : tensor<2xi8>
    }
    return %0 : tensor<2xi8>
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
