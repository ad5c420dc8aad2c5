// regionfuzz-fault: version=1
// fault: `(a + b) - b` of complex floats folds to `a`, though the sum rounds or overflows.
// upstream: 221384

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-rocdl-library-calls seed=144810937
// id: "0ae7efe84efc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-complex-to-rocdl-library-calls"
// pass: "convert-complex-to-rocdl-library-calls"
// pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)"
// blame: "fold of 'complex.sub'"
// function: "mlir::complex::SubOp::fold"
// source: "ComplexOps.cpp (MLIRComplexDialect)"
// firstDifference.before: "`%1 = complex.sub %0, %arg0 : complex<f64>`"
// firstDifference.expected: "-9999961497599475712 in element 0"
// firstDifference.after: "`%cst = complex.constant [-1.000000e+19, -1.000000e+19] : complex<f64>`"
// firstDifference.actual: "-1e+19 in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'complex.sub'"
// signature.symptom: "the result computes something else"
// signature.context: ["complex.add","complex.sub"]
// signature.conditions: ["a large number","one value in two places"]
module {
  func.func @f0(%arg0: complex<f64> {regionfuzz.value = dense<[5055640609639927018, 4715268810125344768]> : tensor<2xi64>}) -> complex<f64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = complex.constant [-1.000000e+19, -1.000000e+19] : complex<f64>
    %0 = complex.add %cst, %arg0 : complex<f64>
    %1 = complex.sub %0, %arg0 : complex<f64>
    return %1 : complex<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=563107887
// id: "db919a5cb6b5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-complex-to-standard"
// pass: "convert-complex-to-standard"
// pipeline: "builtin.module(convert-complex-to-standard)"
// blame: "fold of 'complex.add'"
// function: "mlir::complex::AddOp::fold"
// source: "ComplexOps.cpp (MLIRComplexDialect)"
// firstDifference.before: "`%1 = complex.add %0, %arg0 : complex<f64>`"
// firstDifference.expected: "nan in element 0"
// firstDifference.after: "`%cst = complex.constant [0.000000e+00, 2.000000e+00] : complex<f64>`"
// firstDifference.actual: "0 in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'complex.add'"
// signature.symptom: "the result computes something else"
// signature.context: ["complex.add","complex.sub"]
// signature.conditions: ["a large number","one value in two places"]
module {
  func.func @f0(%arg0: complex<f64> {regionfuzz.value = dense<[-4503599627370496, 4607182418800017408]> : tensor<2xi64>}) -> complex<f64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = complex.constant [0.000000e+00, 2.000000e+00] : complex<f64>
    %0 = complex.sub %cst, %arg0 : complex<f64>
    %1 = complex.add %0, %arg0 : complex<f64>
    return %1 : complex<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=1323684642
// id: "f7cb0891d6aa"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-complex-to-standard"
// pass: "convert-complex-to-standard"
// pipeline: "builtin.module(convert-complex-to-standard)"
// blame: "fold of 'complex.add'"
// function: "mlir::complex::AddOp::fold"
// source: "ComplexOps.cpp (MLIRComplexDialect)"
// firstDifference.before: "`%2 = complex.add %1, %0 : complex<f32>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%cst = complex.constant [9.999940e-41 : f32, -1.000000e+00 : f32] : complex<f32>`"
// firstDifference.actual: "1e-40 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'complex.add'"
// signature.symptom: "the result computes something else"
// signature.context: ["complex.add","complex.sub"]
// signature.conditions: ["a subnormal number","one value in two places"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 4.000000e+00 : f32}) -> complex<f32> {
    %cst = complex.constant [9.999940e-41 : f32, -1.000000e+00 : f32] : complex<f32>
    %cst_0 = arith.constant 2.000000e+00 : f32
    %0 = complex.create %arg0, %cst_0 : complex<f32>
    %1 = complex.sub %cst, %0 : complex<f32>
    %2 = complex.add %1, %0 : complex<f32>
    return %2 : complex<f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-rocdl-library-calls seed=2430652979
// id: "5e54117dd3e2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-complex-to-rocdl-library-calls"
// pass: "convert-complex-to-rocdl-library-calls"
// pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)"
// blame: "fold of 'complex.add'"
// function: "mlir::complex::AddOp::fold"
// source: "ComplexOps.cpp (MLIRComplexDialect)"
// firstDifference.before: "`%2 = complex.add %1, %arg1 : complex<f32>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%0 = complex.create %arg0, %cst : complex<f32>`"
// firstDifference.actual: "-0 in element 1"
// ops: 6
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'complex.add'"
// signature.symptom: "the result computes something else"
// signature.context: ["complex.add","complex.sub"]
// signature.conditions: ["a negative number","one value in two places"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg1: complex<f32> {regionfuzz.value = dense<0> : tensor<2xi64>}) -> complex<f32> {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = complex.create %arg0, %cst : complex<f32>
    %1 = complex.sub %0, %arg1 : complex<f32>
    %2 = complex.add %1, %arg1 : complex<f32>
    return %2 : complex<f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
