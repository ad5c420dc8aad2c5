// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=1846298554
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 7049683180724365681 : index}) attributes {regionfuzz.environment = 1 : i64} {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %c2 = arith.constant 2 : index
    scf.for %arg1 = %idx1 to %idx2 step %c2 {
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
