// regionfuzz: version=1 subject=mlir/test-scf-uplift-while-to-for seed=1906774506
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 3 : i32}) -> index {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c-4_i32 = arith.constant -4 : i32
    %0:3 = scf.while (%arg1 = %c0, %arg2 = %c-4_i32, %arg3 = %c-4_i32) : (index, i32, i32) -> (index, i32, i32) {
      %1 = arith.cmpi slt, %arg1, %c5 : index
      scf.condition(%1) %arg1, %arg2, %arg3 : index, i32, i32
    } do {
    ^bb0(%arg1: index, %arg2: i32, %arg3: i32):
      %1 = arith.addi %arg1, %c2 : index
      scf.yield %1, %arg0, %arg2 : index, i32, i32
    }
    return %0#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-scf-uplift-while-to-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
