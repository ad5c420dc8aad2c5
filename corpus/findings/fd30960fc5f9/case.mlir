// regionfuzz: version=1 subject=mlir/remove-dead-values seed=903402050
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: i8 {regionfuzz.value = 0 : i8}, %arg2: i8 {regionfuzz.value = 3 : i8}) -> i8 {
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c8567687194187251824 = arith.constant 8567687194187251824 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    cf.switch %arg2 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %0 = scf.for %arg3 = %c-6588122883467697005 to %c8567687194187251824 step %c5270498306774157604 iter_args(%arg4 = %arg1) -> (i8) {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
