// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=1111663599
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: vector<2x3xi1> {regionfuzz.value = dense<false> : tensor<2x3xi1>}, %arg2: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}) -> vector<2x3xi32> {
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.transfer_read %arg2[%arg0, %c1], %c2_i32, %arg1 : tensor<?x?xi32>, vector<2x3xi32>
    return %0 : vector<2x3xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
