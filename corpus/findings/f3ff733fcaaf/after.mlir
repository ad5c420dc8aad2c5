module {
  func.func @f0(%arg0: memref<8x10xindex> {regionfuzz.value = dense<0> : tensor<8x10xindex>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 8 : index}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %c4_2 = arith.constant 4 : index
    %0 = arith.muli %c1, %c1_1 : index
    %1 = arith.muli %c4, %c4_2 : index
    scf.parallel (%arg3, %arg4) = (%c0, %c1) to (%c5, %arg2) step (%0, %1) {
      scf.parallel (%arg5, %arg6) = (%c0_0, %c0_0) to (%0, %1) step (%c1, %c4) {
        %2 = arith.addi %arg5, %arg3 : index
        %3 = arith.addi %arg6, %arg4 : index
        %true = arith.constant true
        %4 = arith.muli %arg5, %c1 : index
        %5 = arith.addi %4, %arg3 : index
        %6 = arith.cmpi ult, %5, %c5 : index
        %7 = arith.andi %true, %6 : i1
        %8 = arith.muli %arg6, %c4 : index
        %9 = arith.addi %8, %arg4 : index
        %10 = arith.cmpi ult, %9, %arg2 : index
        %11 = arith.andi %7, %10 : i1
        scf.if %11 {
          memref.store %arg1, %arg0[%2, %3] : memref<8x10xindex>
        }
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}
