// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=131986286
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}) {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    scf.for %arg1 = %c0_i8 to %arg0 step %c1_i8  : i8 {
      %0 = arith.remui %arg0, %arg0 : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
