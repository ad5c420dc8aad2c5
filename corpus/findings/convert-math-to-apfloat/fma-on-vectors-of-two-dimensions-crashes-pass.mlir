// regionfuzz-fault: version=1
// fault: An `fma` on vectors of two dimensions crashes the pass.

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=147189894
// id: "6d18ac3766ca"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-math-to-apfloat"
// pass: "convert-math-to-apfloat"
// pipeline: "builtin.module(convert-math-to-apfloat)"
// blame: "FmaOpToAPFloatConversion"
// function: "FmaOpToAPFloatConversion"
// source: "MathToAPFloat.cpp (MLIRMathToAPFloat)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FmaOpToAPFloatConversion"
// signature.symptom: "Segmentation fault"
// signature.context: ["math.fma"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xf32>) -> vector<2x2xf32> {
    %cst = arith.constant dense<0x7FC00000> : vector<2x2xf32>
    %cst_0 = arith.constant dense<5.000000e-01> : vector<2x2xf32>
    %0 = math.fma %arg0, %cst, %cst_0 : vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
