// regionfuzz-fault: version=1
// fault: An op that folds to a value which is none of its operands is not visited again when that value stops being constant.

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=2883232791
// id: "1c1245ad1000"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%extracted = tensor.extract %from_elements[%c3] : tensor<4xindex>`"
// firstDifference.expected: "8"
// firstDifference.after: "`%idx1 = index.constant 1`"
// firstDifference.actual: "1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","scf.for","tensor.extract","tensor.from_elements"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: index {regionfuzz.value = 8 : index}, %arg2: i1 {regionfuzz.value = true}, %arg3: index {regionfuzz.value = 1 : index}) -> index {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %0 = scf.for %arg4 = %idx0 to %arg3 step %idx1_0 iter_args(%arg5 = %idx1) -> (index) {
      %1 = scf.if %arg2 -> (index) {
        scf.yield %arg1 : index
      } else {
        %c1 = arith.constant 1 : index
        scf.yield %c1 : index
      }
      scf.yield %1 : index
    }
    %from_elements = tensor.from_elements %arg3, %0, %arg0, %0 : tensor<4xindex>
    %c3 = arith.constant 3 : index
    %extracted = tensor.extract %from_elements[%c3] : tensor<4xindex>
    return %extracted : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=3797175045
// id: "9317c18e3f3d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%0 = scf.while (%arg3 = %c3_i8, %arg4 = %c1_i32) : (i8, i32) -> i32 {...} do {...}`"
// firstDifference.expected: "134"
// firstDifference.after: "`%c1_i32 = arith.constant 1 : i32`"
// firstDifference.actual: "1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.subi","scf.while"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 127 : i8}, %arg1: i32 {regionfuzz.value = 134 : i32}, %arg2: i32 {regionfuzz.value = -2147483642 : i32}) -> i32 attributes {regionfuzz.environment = 1 : i64} {
    %c1_i32 = arith.constant 1 : i32
    %c3_i8 = arith.constant 3 : i8
    %c12_i8 = arith.constant 12 : i8
    %0 = scf.while (%arg3 = %c3_i8, %arg4 = %c1_i32) : (i8, i32) -> i32 {
      %1 = arith.subi %arg4, %arg2 : i32
      %2 = arith.addi %1, %arg2 : i32
      %3 = arith.cmpi sgt, %c12_i8, %arg3 : i8
      scf.condition(%3) %2 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield %arg0, %arg1 : i8, i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
