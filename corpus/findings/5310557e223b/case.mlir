// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=398786613
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = -9223372036854775802 : index}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = -2 : index}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %c6 = arith.constant 6 : index
    %0 = arith.subi %arg2, %arg1 : index
    scf.for %arg4 = %idx0 to %c6 step %idx1 {
      %1 = arith.muli %arg4, %0 : index
      memref.store %arg3, %arg0[%idx0] : memref<2xindex>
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
