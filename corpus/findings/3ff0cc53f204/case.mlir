// regionfuzz: version=1 subject=mlir/canonicalize seed=2824418969
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg2: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<2xi32>, tensor<2x2xi32>
    %1 = vector.mask %arg2 { vector.transfer_write %arg1, %0[%c0, %c0] : vector<2xi32>, tensor<2x2xi32> } : vector<2xi1> -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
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
