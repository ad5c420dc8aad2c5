// regionfuzz-fault: version=1
// fault: `atan2` of two zeros folds to NaN.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1125743369
// id: "70c812d72138"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "fold of 'math.atan2'"
// function: "mlir::math::Atan2Op::fold"
// source: "MathOps.cpp (MLIRMathDialect)"
// firstDifference.before: "`%0 = math.atan2 %cst, %cst : f32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%cst = arith.constant 0x7FC00000 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'math.atan2'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atan2"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = math.atan2 %cst, %cst : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=166811524
// id: "2fb0c46b84f0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "fold of 'math.atan2'"
// function: "mlir::math::Atan2Op::fold"
// source: "MathOps.cpp (MLIRMathDialect)"
// firstDifference.before: "`%0 = math.atan2 %cst, %cst : f32`"
// firstDifference.expected: "about -3.14159"
// firstDifference.after: "`%cst = arith.constant 0x7FC00000 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'math.atan2'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atan2"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = math.atan2 %cst, %cst : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-sincos-fusion seed=2303077013
// id: "60824e8907a4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-sincos-fusion"
// pass: "math-sincos-fusion"
// pipeline: "builtin.module(math-sincos-fusion)"
// blame: "fold of 'math.copysign'"
// function: "mlir::math::CopySignOp::fold"
// source: "MathOps.cpp (MLIRMathDialect)"
// firstDifference.before: "`%2 = math.copysign %1, %1 : f32`"
// firstDifference.expected: "about 0"
// firstDifference.after: "`%cst = arith.constant 0x7FC00000 : f32`"
// firstDifference.actual: "nan"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'math.copysign'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atan2","math.copysign","math.erfc"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 0x4B000001 : f32
    %0 = math.erfc %cst : f32
    %1 = math.atan2 %0, %0 : f32
    %2 = math.copysign %1, %1 : f32
    return %2 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-sincos-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-sincos-fusion seed=2303077013
// id: "b4f8208ba0e0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-sincos-fusion"
// pass: "math-sincos-fusion"
// pipeline: "builtin.module(math-sincos-fusion)"
// blame: "fold of 'math.copysign'"
// function: "mlir::math::CopySignOp::fold"
// source: "MathOps.cpp (MLIRMathDialect)"
// firstDifference.before: "`%1 = math.copysign %0, %0 : f32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%cst = arith.constant 0x7FC00000 : f32`"
// firstDifference.actual: "nan"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'math.copysign'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atan2","math.copysign"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = math.atan2 %cst, %cst : f32
    %1 = math.copysign %0, %0 : f32
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-sincos-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1119267009
// id: "802a77e61c24"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "fold of 'math.copysign'"
// function: "mlir::math::CopySignOp::fold"
// source: "MathOps.cpp (MLIRMathDialect)"
// firstDifference.before: "`%1 = math.copysign %0, %0 : bf16`"
// firstDifference.expected: "about -3.14062"
// firstDifference.after: "`%cst = arith.constant 0x7FC0 : bf16`"
// firstDifference.actual: "nan"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'math.copysign'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atan2","math.copysign"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> bf16 {
    %cst = arith.constant -0.000000e+00 : bf16
    %cst_0 = arith.constant -0.000000e+00 : bf16
    %0 = math.atan2 %cst, %cst_0 : bf16
    %1 = math.copysign %0, %0 : bf16
    return %1 : bf16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-sincos-fusion seed=3330295434
// id: "59e1a05f9c2b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-sincos-fusion"
// pass: "math-sincos-fusion"
// pipeline: "builtin.module(math-sincos-fusion)"
// blame: "fold of 'math.atan2'"
// function: "mlir::math::Atan2Op::fold"
// source: "MathOps.cpp (MLIRMathDialect)"
// firstDifference.before: "`%1 = math.atan2 %0, %0 : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%cst = arith.constant 0x7FF8000000000000 : f64`"
// firstDifference.actual: "nan"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'math.atan2'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atan2","math.powf"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> f64 {
    %cst = arith.constant 9.9999999999999992E-41 : f64
    %cst_0 = arith.constant 0x7FF0000000000000 : f64
    %0 = math.powf %cst, %cst_0 : f64
    %1 = math.atan2 %0, %0 : f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-sincos-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
