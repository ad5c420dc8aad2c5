// regionfuzz-fault: version=1
// fault: The reduction of an integer power creates a constant, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=145565726
// id: "980a584f497f"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/test-math-algebraic-simplification"
// pass: "test-math-algebraic-simplification"
// pipeline: "builtin.module(test-math-algebraic-simplification)"
// blame: "PowIStrengthReduction<mlir::math::IPowIOp, mlir::arith::DivSIOp, mlir::arith::MulIOp>"
// function: "PowIStrengthReduction<mlir::math::IPowIOp, mlir::arith::DivSIOp, mlir::arith::MulIOp>"
// source: "AlgebraicSimplification.cpp (MLIRMathTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PowIStrengthReduction"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["math.ipowi"]
// signature.conditions: ["a large number"]
// signature.exact: true
module {
  func.func @f3(%arg0: i8) -> i8 {
    %c88_i8 = arith.constant 88 : i8
    %0 = math.ipowi %arg0, %c88_i8 : i8
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
