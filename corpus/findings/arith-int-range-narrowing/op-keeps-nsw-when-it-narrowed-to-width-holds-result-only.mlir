// regionfuzz-fault: version=1
// fault: An op keeps `nsw` when it is narrowed to a width that holds its result only as an unsigned number.

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2852550725
// id: "197ae11eff8c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.muli %c7_i64, %arg1 overflow<nsw> : i64`"
// firstDifference.expected: "3758096384"
// firstDifference.after: "`%3 = arith.extui %2 : i32 to i64`"
// firstDifference.actual: "poison"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.while"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func private @opaque0(i64)
  func.func @f1(%arg0: index {regionfuzz.value = 9 : index}) {
    %c536870912_i64 = arith.constant 536870912 : i64
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c7_i64 = arith.constant 7 : i64
    %0 = scf.while (%arg1 = %c0) : (index) -> i64 {
      %1 = arith.cmpi slt, %arg1, %c5 : index
      scf.condition(%1) %c536870912_i64 : i64
    } do {
    ^bb0(%arg1: i64):
      %1 = arith.muli %c7_i64, %arg1 overflow<nsw> : i64
      func.call @opaque0(%1) : (i64) -> ()
      scf.yield %arg0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2713128324
// id: "2080bb94a74b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.addi %0, %c5_i32 overflow<nsw> : i32`"
// firstDifference.expected: "131"
// firstDifference.after: "`%3 = arith.extui %2 : i8 to i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.andi"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c127_i32 = arith.constant 127 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.andi %arg0, %c127_i32 : i32
    %1 = arith.addi %0, %c5_i32 overflow<nsw> : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
