// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2133017666
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<index> {regionfuzz.value = dense<2> : tensor<index>}, %arg1: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg2: index {regionfuzz.value = 3 : index}, %arg3: i1 {regionfuzz.value = true}, %arg4: memref<i32> {regionfuzz.value = dense<5> : tensor<i32>}, %arg5: memref<i32> {regionfuzz.value = dense<5> : tensor<i32>}) {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c12_i32 = arith.constant 12 : i32
    %c1 = arith.constant 1 : index
    %0 = scf.for unsigned %arg6 = %c3 to %c6 step %c2 iter_args(%arg7 = %arg0) -> (memref<index>) {
      %alloc = memref.alloc() : memref<index>
      scf.yield %alloc : memref<index>
    }
    cf.cond_br %arg3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<index>
    %c0 = arith.constant 0 : index
    %2 = memref.load %arg0[] : memref<index>
    %3 = arith.addi %2, %c0 : index
    memref.store %1, %arg1[%c1] : memref<4xindex>
    cf.br ^bb4(%arg5 : memref<i32>)
  ^bb2:  // pred: ^bb0
    cf.br ^bb4(%arg4 : memref<i32>)
  ^bb3:  // no predecessors
    cf.br ^bb4(%arg4 : memref<i32>)
  ^bb4(%4: memref<i32>):  // 3 preds: ^bb1, ^bb2, ^bb3
    return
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
