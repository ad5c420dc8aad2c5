// regionfuzz-fault: version=1
// fault: A vector or tensor operand is bitcast as if it were a scalar.

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=1025809249
// id: "df330be57594"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-apfloat"
// pass: "convert-arith-to-apfloat"
// pipeline: "builtin.module(convert-arith-to-apfloat)"
// blame: "BinaryArithOpToAPFloatConversion<mlir::arith::MinimumFOp>"
// function: "BinaryArithOpToAPFloatConversion<mlir::arith::MinimumFOp>::matchAndRewrite"
// source: "ArithToAPFloat.cpp (MLIRArithToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BinaryArithOpToAPFloatConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.minimumf"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64) {
    %0 = arith.minimumf %arg0, %arg0 : f64
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=1021206665
// id: "f9473da0d68e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-apfloat"
// pass: "convert-arith-to-apfloat"
// pipeline: "builtin.module(convert-arith-to-apfloat)"
// blame: "CmpFOpToAPFloatConversion"
// function: "CmpFOpToAPFloatConversion::matchAndRewrite"
// source: "ArithToAPFloat.cpp (MLIRArithToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CmpFOpToAPFloatConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.cmpf"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64) -> i1 {
    %0 = arith.cmpf one, %arg0, %arg0 : f64
    return %0 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=4053381532
// id: "91311e649ed5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-apfloat"
// pass: "convert-arith-to-apfloat"
// pipeline: "builtin.module(convert-arith-to-apfloat)"
// blame: "FpToFpConversion<mlir::arith::ExtFOp>"
// function: "FpToFpConversion<mlir::arith::ExtFOp>::matchAndRewrite"
// source: "ArithToAPFloat.cpp (MLIRArithToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FpToFpConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.extf"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32) {
    %0 = arith.extf %arg0 : f32 to f64
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=2026611619
// id: "a765fb3fe5f6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-apfloat"
// pass: "convert-arith-to-apfloat"
// pipeline: "builtin.module(convert-arith-to-apfloat)"
// blame: "FpToIntConversion<mlir::arith::FPToSIOp>"
// function: "FpToIntConversion<mlir::arith::FPToSIOp>::matchAndRewrite"
// source: "ArithToAPFloat.cpp (MLIRArithToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FpToIntConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.fptosi"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32) -> i64 {
    %0 = arith.fptosi %arg0 : f32 to i64
    return %0 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=56269641
// id: "933f04425237"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-apfloat"
// pass: "convert-arith-to-apfloat"
// pipeline: "builtin.module(convert-arith-to-apfloat)"
// blame: "IntToFpConversion<mlir::arith::UIToFPOp>"
// function: "IntToFpConversion<mlir::arith::UIToFPOp>::matchAndRewrite"
// source: "ArithToAPFloat.cpp (MLIRArithToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IntToFpConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.uitofp"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) -> f64 {
    %0 = arith.uitofp %arg0 : i32 to f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=3583417129
// id: "ee209437c1c6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-apfloat"
// pass: "convert-arith-to-apfloat"
// pipeline: "builtin.module(convert-arith-to-apfloat)"
// blame: "NegFOpToAPFloatConversion"
// function: "NegFOpToAPFloatConversion::matchAndRewrite"
// source: "ArithToAPFloat.cpp (MLIRArithToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NegFOpToAPFloatConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["arith.negf"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64) -> f64 {
    %0 = arith.negf %arg0 : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=4078583509
// id: "e4b5492fc7c2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-math-to-apfloat"
// pass: "convert-math-to-apfloat"
// pipeline: "builtin.module(convert-math-to-apfloat)"
// blame: "AbsFOpToAPFloatConversion"
// function: "AbsFOpToAPFloatConversion::matchAndRewrite"
// source: "MathToAPFloat.cpp (MLIRMathToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AbsFOpToAPFloatConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["math.absf"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64) -> f64 {
    %0 = math.absf %arg0 : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=3680441941
// id: "f08bcdc3980d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-math-to-apfloat"
// pass: "convert-math-to-apfloat"
// pipeline: "builtin.module(convert-math-to-apfloat)"
// blame: "FmaOpToAPFloatConversion"
// function: "FmaOpToAPFloatConversion::matchAndRewrite"
// source: "MathToAPFloat.cpp (MLIRMathToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FmaOpToAPFloatConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["math.fma"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: f64) -> f64 {
    %0 = math.fma %arg1, %arg0, %arg1 : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=3583417129
// id: "3e430fceed81"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-math-to-apfloat"
// pass: "convert-math-to-apfloat"
// pipeline: "builtin.module(convert-math-to-apfloat)"
// blame: "IsOpToAPFloatConversion<mlir::math::IsFiniteOp>"
// function: "IsOpToAPFloatConversion<mlir::math::IsFiniteOp>::matchAndRewrite"
// source: "MathToAPFloat.cpp (MLIRMathToAPFloat)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IsOpToAPFloatConversion"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["math.isfinite"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64) -> i1 {
    %0 = math.isfinite %arg0 : f64
    return %0 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
