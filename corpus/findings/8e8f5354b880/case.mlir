// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2578645634
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}, %arg1: i1 {regionfuzz.value = true}, %arg2: i8 {regionfuzz.value = 7 : i8}, %arg3: memref<13xindex> {regionfuzz.value = dense<0> : tensor<13xindex>}, %arg4: index {regionfuzz.value = 7 : index}) -> index {
    %c8 = arith.constant 8 : index
    %c7 = arith.constant 7 : index
    %c8_i8 = arith.constant 8 : i8
    %c1_i8 = arith.constant 1 : i8
    %c4_i8 = arith.constant 4 : i8
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<8xindex>
    %0 = memref.load %alloc[%c7] : memref<8xindex>
    memref.store %0, %alloc[%arg4] : memref<8xindex>
    %1 = scf.if %arg1 -> (i8) {
      scf.yield %c4_i8 : i8
    } else {
      scf.yield %c1_i8 : i8
    }
    %2 = arith.index_cast %1 : i8 to index
    %3 = arith.addi %c8_i8, %arg2 : i8
    memref.store %c1, %arg3[%c8] : memref<13xindex>
    %4 = arith.index_castui %arg0 : index to i8
    %5 = arith.index_castui %4 : i8 to index
    return %5 : index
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
