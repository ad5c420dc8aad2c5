// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3999671968
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) {
    %c2 = arith.constant 2 : index
    %c10 = arith.constant 10 : index
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3, %arg4) = (%c2, %c2, %c-1) to (%c10, %c3, %c1_1) step (%c2_0, %c1, %c1_2) {
      %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [2] [1] : tensor<2xi8> into tensor<2xi8>
      scf.reduce 
    }
    return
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
