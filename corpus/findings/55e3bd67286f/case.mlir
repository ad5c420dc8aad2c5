// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2264930861
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -7 : index}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %idx1 = index.constant 1
    scf.for %arg1 = %c0 to %c5 step %idx1 {
      %0 = arith.muli %arg1, %arg0 : index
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
