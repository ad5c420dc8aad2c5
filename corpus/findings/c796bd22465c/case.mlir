// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3768484521
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<3x2xi8> {regionfuzz.value = dense<0> : tensor<3x2xi8>}, %arg1: i8 {regionfuzz.value = 4 : i8}) {
    %extracted_slice = tensor.extract_slice %arg0[0, 1] [2, 1] [2, 1] : tensor<3x2xi8> to tensor<2xi8>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1_1 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0_0) to (%c4, %c6) step (%c1, %c1_1) {
      %c0_2 = arith.constant 0 : index
      %inserted = tensor.insert %arg1 into %extracted_slice[%c0_2] : tensor<2xi8>
      scf.reduce 
    }
    return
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
