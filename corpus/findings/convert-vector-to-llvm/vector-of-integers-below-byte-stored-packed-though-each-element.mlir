// regionfuzz-fault: version=1
// fault: A vector of integers below a byte is stored packed, though each element of its buffer has a byte.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=860684403
// id: "6552ba24484c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// firstDifference.before: "`vector.store %arg0, %arg1[%c0] : memref<2xi2>, vector<2xi2>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`llvm.store %arg0, %3 {alignment = 1 : i64} : vector<2xi2>, !llvm.ptr`"
// firstDifference.actual: "-2 in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: vector<2xi2> {regionfuzz.value = dense<[1, 0]> : tensor<2xi2>}, %arg1: memref<2xi2> {regionfuzz.value = dense<[1, -2]> : tensor<2xi2>}) attributes {regionfuzz.environment = 1 : i64} {
    %c0 = arith.constant 0 : index
    vector.store %arg0, %arg1[%c0] : memref<2xi2>, vector<2xi2>
    return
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
