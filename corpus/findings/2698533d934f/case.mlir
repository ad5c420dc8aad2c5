// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=535537902
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3950029695195595642 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c0 = arith.constant 0 : index
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    scf.for %arg2 = %c0 to %idx5 step %idx1 {
      %0 = arith.muli %arg2, %arg0 : index
      %c0_0 = arith.constant 0 : index
      memref.store %0, %arg1[%c0_0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
