// regionfuzz-fault: version=1
// fault: An `fma` of 16 bits is computed in `f32`, and so rounds twice.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-libm seed=1818648177
// id: "ba46f88c595a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-math-to-libm"
// pass: "convert-math-to-libm"
// pipeline: "builtin.module(convert-math-to-libm)"
// function: "ConvertMathToLibmPass::runOnOperation"
// source: "MathToLibm.cpp (MLIRMathToLibm)"
// firstDifference.before: "`%0 = math.fma %arg0, %cst, %arg0 : bf16`"
// firstDifference.expected: "3.0120074e+19"
// firstDifference.after: "`%4 = arith.truncf %3 : f32 to bf16`"
// firstDifference.actual: "2.997596e+19"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-libm"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fma"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: bf16 {regionfuzz.value = 3.000000e+00 : bf16}) -> bf16 {
    %cst = arith.constant 1.001600e+19 : bf16
    %0 = math.fma %arg0, %cst, %arg0 : bf16
    return %0 : bf16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-libm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
