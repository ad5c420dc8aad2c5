// regionfuzz-fault: version=1
// fault: A `vector.to_elements` of two dimensions is lowered as if it had one.

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=3828026284
// id: "6b8a1ad10fd2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "operand #_ must be LLVM dialect-compatible vector type, but got _"
// signature.context: ["vector.to_elements"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xi32>) -> i32 {
    %0:4 = vector.to_elements %arg0 : vector<2x2xi32>
    return %0#0 : i32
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
