// regionfuzz-fault: version=1
// fault: The function for `ipowi` branches on its exponent, which may be poison.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-funcs seed=4147508843
// id: "764b1c18c417"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-math-to-funcs"
// pass: "convert-math-to-funcs"
// pipeline: "builtin.module(convert-math-to-funcs)"
// function: "ConvertMathToFuncsPass::runOnOperation"
// source: "MathToFuncs.cpp (MLIRMathToFuncs)"
// firstDifference.before: "`%1 = math.ipowi %arg1, %0 : i32`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = func.call @__mlir_math_ipowi_i32(%arg1, %0) : (i32, i32) -> i32`"
// firstDifference.actual: "an endless loop"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-funcs"
// signature.symptom: "the result does not end"
// signature.context: ["arith.muli","math.ipowi"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 3 : i32}, %arg1: i32 {regionfuzz.value = 1 : i32}) -> i32 {
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.muli %arg0, %c-1_i32 overflow<nsw, nuw> : i32
    %1 = math.ipowi %arg1, %0 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-funcs seed=1902160943
// id: "e6d39809dd45"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-math-to-funcs"
// pass: "convert-math-to-funcs"
// pipeline: "builtin.module(convert-math-to-funcs)"
// function: "ConvertMathToFuncsPass::runOnOperation"
// source: "MathToFuncs.cpp (MLIRMathToFuncs)"
// firstDifference.before: "`%1 = math.ipowi %c4_i8, %0 : i8`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = func.call @__mlir_math_ipowi_i8(%c4_i8, %0) : (i8, i8) -> i8`"
// firstDifference.actual: "an endless loop"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-funcs"
// signature.symptom: "the result does not end"
// signature.context: ["arith.addi","math.ipowi"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 127 : i8}) -> i8 {
    %c15_i8 = arith.constant 15 : i8
    %c4_i8 = arith.constant 4 : i8
    %0 = arith.addi %arg0, %c15_i8 overflow<nsw> : i8
    %1 = math.ipowi %c4_i8, %0 : i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
