// regionfuzz-fault: version=1
// fault: Adding the complex constant (+0, +0) is folded away, although it turns a part that is -0 into +0.
// upstream: 212751
// regressions: structured/complex-add-of-zero-keeps-negative-zero

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "0017f80db022"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "canonicalize"
// pipeline: "builtin.module(func.func(canonicalize))"
// blame: "fold of 'complex.add'"
// function: "mlir::complex::AddOp::fold"
// source: "ComplexOps.cpp (MLIRComplexDialect)"
// firstDifference.before: "`%1 = complex.add %0, %cst_1 : complex<f64>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%0 = complex.create %cst, %cst_0 : complex<f64>`"
// firstDifference.actual: "-0 in element 1"
// ops: 7
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'complex.add'"
// signature.symptom: "the result computes something else"
// signature.context: ["complex.add","complex.constant"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @main() -> complex<f64> {
    %cst = arith.constant 3.500000e+00 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %0 = complex.create %cst, %cst_0 : complex<f64>
    %cst_1 = complex.constant [0.000000e+00, 0.000000e+00] : complex<f64>
    %1 = complex.add %0, %cst_1 : complex<f64>
    return %1 : complex<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
