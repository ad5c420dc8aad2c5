// regionfuzz: version=1 subject=core/move-definitions seed=3782962452
module {
  func.func @f0(%arg0: memref<6x6xi8>, %arg1: i64, %arg2: memref<4xi8>, %arg3: memref<4xi8>, %arg4: index, %arg5: i8, %arg6: memref<4xi8>) -> i64 {
    %c9_i8 = arith.constant 9 : i8
    %c0 = arith.constant 0 : index
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    %c6_i8 = arith.constant 6 : i8
    %c-3 = arith.constant -3 : index
    affine.for %arg7 = 0 to 3 {
      affine.for %arg8 = 0 to 4 {
        %1 = affine.load %arg0[%arg7, %arg8 + 1] : memref<6x6xi8>
        %2 = arith.addi %1, %c9_i8 : i8
        %3 = affine.load %arg0[%arg7 + 1, %arg8] : memref<6x6xi8>
        %4 = arith.addi %3, %2 : i8
        affine.store %4, %arg0[%arg7 + 2, %arg8 + 1] : memref<6x6xi8>
      }
    }
    %0 = arith.addi %arg1, %arg1 : i64
    %alloca = memref.alloca() : memref<4xi8>
    memref.copy %arg3, %alloca : memref<4xi8> to memref<4xi8>
    scf.parallel (%arg7) = (%c0) to (%idx2) step (%idx1) {
      %1 = memref.load %alloca[%arg7] : memref<4xi8>
      %2 = arith.subi %arg7, %arg4 : index
      %3 = arith.cmpi sge, %arg5, %c6_i8 : i8
      %4 = arith.select %3, %2, %c-3 : index
      memref.store %1, %arg2[%arg7] : memref<4xi8>
      scf.reduce 
    }
    scf.parallel (%arg7) = (%c0) to (%idx2) step (%idx1) {
      %1 = memref.load %arg2[%arg7] : memref<4xi8>
      %alloca_0 = memref.alloca() : memref<i8>
      affine.store %arg5, %alloca_0[] : memref<i8>
      %2 = memref.load %alloca_0[] : memref<i8>
      %3 = arith.addi %2, %1 {regionfuzz.results = [[0, 0], [1, 0]]} : i8
      memref.store %3, %alloca_0[] : memref<i8>
      %4 = memref.load %alloca_0[] : memref<i8>
      memref.store %4, %arg3[%arg7] : memref<4xi8>
      scf.reduce 
    } {regionfuzz.insertion_point}
    scf.parallel (%arg7) = (%c0) to (%idx2) step (%idx1) {
      %1 = memref.load %arg3[%arg7] : memref<4xi8>
      memref.store %1, %alloca[%arg7] : memref<4xi8>
      scf.reduce 
    }
    memref.copy %alloca, %arg6 : memref<4xi8> to memref<4xi8>
    return %0 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-move-definitions)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
