// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1597966809
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f7(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %c1_0 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg0) -> (i32, i32) {
      scf.yield %arg1, %arg2 : i32, i32
    }
    return %0#0 : i32
  }
  func.func @f10() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %0 = call @f7(%c1_i32, %c1_i32_1, %c1_i32_0) : (i32, i32, i32) -> i32
    return %0 : i32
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
