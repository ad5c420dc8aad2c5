// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg0[%c0], %c1_i32, %arg2 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    return %1 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
