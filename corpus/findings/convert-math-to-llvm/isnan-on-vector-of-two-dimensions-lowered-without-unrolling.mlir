// regionfuzz-fault: version=1
// fault: An `isnan` on a vector of two dimensions is lowered without unrolling.

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-llvm seed=3490274893
// id: "476675392087"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-math-to-llvm"
// pass: "convert-math-to-llvm"
// pipeline: "builtin.module(convert-math-to-llvm)"
// function: "ConvertMathToLLVMPass::runOnOperation"
// source: "MathToLLVM.cpp (MLIRMathToLLVM)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-llvm"
// signature.symptom: "operand #_ must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got _"
// signature.context: ["math.isnan"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1x1xf32>) {
    %0 = math.isnan %arg0 : vector<1x1xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
