// regionfuzz: version=1 subject=mlir/canonicalize seed=3125464200
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 9 : index}) -> index {
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c4029220829258272359 = arith.constant 4029220829258272359 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c4029220829258272359 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (index) {
      scf.yield %arg1 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
