// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=380747596
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<i64> {regionfuzz.value = dense<5> : tensor<i64>}, %arg1: index {regionfuzz.value = -1 : index}, %arg2: memref<4xi64> {regionfuzz.value = dense<[9, 9, 1, 129]> : tensor<4xi64>}, %arg3: i1 {regionfuzz.value = true}, %arg4: i64 {regionfuzz.value = 5 : i64}, %arg5: memref<i64> {regionfuzz.value = dense<0> : tensor<i64>}, %arg6: memref<i64> {regionfuzz.value = dense<5> : tensor<i64>}, %arg7: i64 {regionfuzz.value = 5 : i64}, %arg8: i64 {regionfuzz.value = 5 : i64}) -> (memref<i64>, i64, memref<i64>) {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = arith.remui %arg1, %c3 : index
    %1 = scf.for unsigned %arg9 = %0 to %c2 step %c1 iter_args(%arg10 = %arg0) -> (memref<i64>) {
      %alloc_2 = memref.alloc() : memref<i64>
      %2 = arith.index_cast %arg9 : index to i64
      memref.store %2, %alloc_2[] : memref<i64>
      scf.yield %alloc_2 : memref<i64>
    }
    %alloc = memref.alloc() : memref<index>
    memref.store %0, %alloc[] : memref<index>
    cf.cond_br %arg3, ^bb1, ^bb3
  ^bb1:  // pred: ^bb0
    %alloc_0 = memref.alloc() : memref<index>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb3
    memref.store %arg7, %arg2[%c2] : memref<4xi64>
    return %1, %arg8, %arg6 : memref<i64>, i64, memref<i64>
  ^bb3:  // pred: ^bb0
    %alloc_1 = memref.alloc() : memref<index>
    memref.store %arg1, %alloc_1[] : memref<index>
    %cast = memref.cast %arg0 : memref<i64> to memref<i64>
    memref.store %arg4, %cast[] : memref<i64>
    cf.br ^bb2
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline{private-function-dynamic-ownership=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// Stock tools do not pin the fault down: the case cannot be made a program that runs alone.
// The fault: use after free in the 'bufferization.clone' made from `%1 = scf.for unsigned %arg9 = %0 to %c2 step %c1 iter_args(%arg10 = %arg0) -> (memref<i64>) {...}`
