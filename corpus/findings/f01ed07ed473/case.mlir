// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=1844505604
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 3 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: index {regionfuzz.value = 2 : index}) -> i32 {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c3 to %arg2 step %c2 iter_args(%arg4 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
