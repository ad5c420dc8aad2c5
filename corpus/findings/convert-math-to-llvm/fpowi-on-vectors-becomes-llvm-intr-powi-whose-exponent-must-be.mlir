// regionfuzz-fault: version=1
// fault: An `fpowi` on vectors becomes `llvm.intr.powi`, whose exponent must be a scalar.

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-llvm seed=2422087845
// id: "02dbf0c94005"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-math-to-llvm"
// pass: "convert-math-to-llvm"
// pipeline: "builtin.module(convert-math-to-llvm)"
// function: "ConvertMathToLLVMPass::runOnOperation"
// source: "MathToLLVM.cpp (MLIRMathToLLVM)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-llvm"
// signature.symptom: "operand #_ must be signless integer, but got _"
// signature.context: ["math.fpowi"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xf64>) -> vector<2xf64> {
    %cst = arith.constant dense<5> : vector<2xi32>
    %0 = math.fpowi %arg0, %cst : vector<2xf64>, vector<2xi32>
    return %0 : vector<2xf64>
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

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1387152364
// id: "3eec44c8ad57"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "operand #_ must be signless integer, but got _"
// signature.context: ["math.fpowi"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xf32>) {
    %cst = arith.constant dense<5> : vector<2xi32>
    %0 = math.fpowi %arg0, %cst : vector<2xf32>, vector<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
