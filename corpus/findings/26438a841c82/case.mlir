// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: index {regionfuzz.value = 0 : index}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0 to %arg2 step %c1 iter_args(%arg5 = %c0_i32) -> (i32) {
      %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2xi32>
      %1 = arith.remui %arg4, %c2 : index
      %inserted = tensor.insert %arg5 into %from_elements[%1] : tensor<2xi32>
      %extracted = tensor.extract %inserted[%arg3] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
