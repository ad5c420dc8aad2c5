// regionfuzz-fault: version=1
// fault: The poison index of a shuffle of several dimensions becomes a position of `llvm.extractvalue`.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=3546012757
// id: "dc732ccb7acc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "position out of bounds: _"
// signature.context: ["vector.shuffle"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
    %0 = vector.shuffle %arg0, %arg0 [0, -1] : vector<2x2x2xi32>, vector<2x2x2xi32>
    return %0 : vector<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
