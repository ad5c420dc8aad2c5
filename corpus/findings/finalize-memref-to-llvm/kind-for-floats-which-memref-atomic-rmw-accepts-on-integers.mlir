// regionfuzz-fault: version=1
// fault: A kind for floats, which `memref.atomic_rmw` accepts on integers, is lowered as it is.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=3777189043
// id: "8c72929007b4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expected LLVM IR floating point type"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: memref<2x2x2xi32, strided<[24, 4, 1]>>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = memref.atomic_rmw minnumf %arg0, %arg1[%c0, %c1, %c1] : (i32, memref<2x2x2xi32, strided<[24, 4, 1]>>) -> i32
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
