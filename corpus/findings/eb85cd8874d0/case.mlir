// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=248726122
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -6926782734747340496 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 3 : index}) {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %arg3 = %c0 to %c6 step %c1 {
      %0 = arith.muli %arg3, %arg0 : index
      %1 = arith.muli %0, %c4 : index
      memref.store %arg2, %arg1[%c0] : memref<2xindex>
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
