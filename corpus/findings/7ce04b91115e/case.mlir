// regionfuzz: version=1 subject=mlir/remove-dead-values seed=264173963
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0() {
    return
  }
  func.func private @f4(%arg0: i32, %arg1: i32, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0) -> (i32) {
      func.call @f0() : () -> ()
      scf.yield %arg1 : i32
    }
    return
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
