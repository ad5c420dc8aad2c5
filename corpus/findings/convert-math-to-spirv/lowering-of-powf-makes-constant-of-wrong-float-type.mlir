// regionfuzz-fault: version=1
// fault: The lowering of `powf` makes a constant of the wrong float type.

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-spirv seed=535537902
// id: "7fe4cec6fde9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-math-to-spirv"
// pass: "convert-math-to-spirv"
// pipeline: "builtin.module(convert-math-to-spirv)"
// source: "MathToSPIRV.cpp (MLIRMathToSPIRV)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-spirv"
// signature.symptom: "result type _ does not match value type _"
// signature.context: ["math.powf"]
// signature.exact: true
module {
  func.func @f0(%arg0: bf16) -> bf16 {
    %cst = arith.constant -1.001600e+19 : bf16
    %0 = math.powf %cst, %arg0 : bf16
    return %0 : bf16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
