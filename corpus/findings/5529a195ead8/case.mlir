// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=4155095036
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2147483648 : index}) -> index {
    %c-8 = arith.constant -8 : index
    %c1 = arith.constant 1 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg1 = %c-8 to %c1 step %c5270498306774157604 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.muli %arg1, %arg0 : index
      %c0 = arith.constant 0 : index
      scf.yield %c0 : index
    }
    return %0 : index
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
