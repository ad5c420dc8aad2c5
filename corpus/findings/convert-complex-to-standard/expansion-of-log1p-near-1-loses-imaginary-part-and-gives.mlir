// regionfuzz-fault: version=1
// fault: The expansion of `log1p` near -1 loses the imaginary part, and gives an infinity.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=747305938
// id: "a8537d8365af"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-complex-to-standard"
// pass: "convert-complex-to-standard"
// pipeline: "builtin.module(convert-complex-to-standard)"
// function: "ConvertComplexToStandardPass::runOnOperation"
// source: "ComplexToStandard.cpp (MLIRComplexToStandard)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-complex-to-standard"
// signature.symptom: "the result computes something else"
// signature.context: ["complex.log1p"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -1.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = -1.000000e-30 : f64}) -> complex<f64> {
    %0 = complex.create %arg0, %arg1 : complex<f64>
    %1 = complex.log1p %0 : complex<f64>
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
