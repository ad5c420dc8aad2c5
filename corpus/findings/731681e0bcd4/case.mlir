// regionfuzz: version=1 subject=mlir/linalg-generalize-named-ops seed=2193408358
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: vector<1xi32> {regionfuzz.value = dense<1> : tensor<1xi32>}, %arg2: tensor<1xi32> {regionfuzz.value = dense<8> : tensor<1xi32>}, %arg3: tensor<1xi32> {regionfuzz.value = dense<191507576> : tensor<1xi32>}, %arg4: vector<1xi1> {regionfuzz.value = dense<false> : tensor<1xi1>}) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    %cst = arith.constant dense<true> : vector<1xi1>
    %1 = vector.transfer_read %0[%c0], %arg0, %cst {in_bounds = [true]} : tensor<1xi32>, vector<1xi32>
    %c0_0 = arith.constant 0 : index
    %2 = vector.transfer_write %1, %arg3[%c0_0], %arg4 : vector<1xi32>, tensor<1xi32>
    return %2 : tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-generalize-named-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
