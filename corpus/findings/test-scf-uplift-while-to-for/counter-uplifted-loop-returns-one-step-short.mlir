// regionfuzz-fault: version=1
// fault: The counter that an uplifted loop returns is one step short.
// upstream: 219616 219617 225476

// -----
// regionfuzz: version=1 subject=mlir/test-scf-uplift-while-to-for seed=1906774506
// id: "09341a4238c5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scf-uplift-while-to-for"
// pass: "test-scf-uplift-while-to-for"
// pipeline: "builtin.module(test-scf-uplift-while-to-for)"
// blame: "UpliftWhileOp"
// function: "mlir::scf::upliftWhileToForLoop"
// source: "UpliftWhileToFor.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0:3 = scf.while (%arg1 = %c0, %arg2 = %c-4_i32, %arg3 = %c-4_i32) : (index, i32, i32) -> (index, i32, i32) {...} do {...}`"
// firstDifference.expected: "6"
// firstDifference.after: "`%c4 = arith.constant 4 : index`"
// firstDifference.actual: "4"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UpliftWhileOp"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.cmpi","scf.while"]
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
