// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=1260087157
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<i32> {regionfuzz.value = dense<3> : tensor<i32>}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: i1 {regionfuzz.value = false}, %arg4: index {regionfuzz.value = 3 : index}, %arg5: memref<i32> {regionfuzz.value = dense<3> : tensor<i32>}) -> memref<i32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %c8 = arith.constant 8 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg6 = %c0 to %c7 step %c1 iter_args(%arg7 = %arg0) -> (memref<i32>) {
      %alloc_1 = memref.alloc() : memref<i32>
      %5 = memref.load %arg7[] : memref<i32>
      scf.yield %alloc_1 : memref<i32>
    }
    %1 = arith.muli %c-1_i32, %arg2 : i32
    cf.cond_br %arg3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg5 : memref<i32>)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb3(%alloc : memref<i32>)
  ^bb3(%2: memref<i32>):  // 2 preds: ^bb1, ^bb2
    %3 = memref.load %2[] : memref<i32>
    %alloc_0 = memref.alloc(%c8) : memref<?xi32>
    memref.store %3, %alloc_0[%arg4] : memref<?xi32>
    %4 = memref.load %alloc_0[%c5] : memref<?xi32>
    memref.store %4, %arg1[%c2] : memref<4xi32>
    return %0 : memref<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
