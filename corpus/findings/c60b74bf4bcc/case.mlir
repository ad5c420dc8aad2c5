// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=3806335448
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: memref<i8> {regionfuzz.value = dense<9> : tensor<i8>}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg4: memref<i8> {regionfuzz.value = dense<0> : tensor<i8>}, %arg5: i8 {regionfuzz.value = 0 : i8}) -> memref<i8> {
    %c-1_i8 = arith.constant -1 : i8
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c7 = arith.constant 7 : index
    %0 = scf.for %arg6 = %arg2 to %c8 step %c1 iter_args(%arg7 = %arg1) -> (memref<i8>) {
      %alloc_1 = memref.alloc() : memref<i8>
      scf.yield %alloc_1 : memref<i8>
    }
    %1 = arith.cmpi sge, %arg0, %c1_i8 : i8
    cf.cond_br %1, ^bb3, ^bb1
  ^bb1:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i8>
    memref.store %c-1_i8, %alloc[] : memref<i8>
    cf.br ^bb2(%alloc : memref<i8>)
  ^bb2(%2: memref<i8>):  // 2 preds: ^bb1, ^bb3
    %3 = memref.load %arg3[%c7] : memref<8xi8>
    %alloc_0 = memref.alloc() : memref<i8>
    memref.store %3, %alloc_0[] : memref<i8>
    return %0 : memref<i8>
  ^bb3:  // pred: ^bb0
    memref.store %arg5, %arg1[] : memref<i8>
    cf.br ^bb2(%arg4 : memref<i8>)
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
