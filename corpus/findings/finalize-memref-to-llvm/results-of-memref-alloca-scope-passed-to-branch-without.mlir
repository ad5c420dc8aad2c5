// regionfuzz-fault: version=1
// fault: The results of a `memref.alloca_scope` are passed to a branch without conversion.

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2727956116
// id: "f6e323f43c37"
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
// signature.symptom: "operand #_ must be variadic of LLVM dialect-compatible type, but got _"
// signature.context: ["memref.alloca_scope"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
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

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=2650851785
// id: "42e23d53ed3d"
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
// signature.symptom: "operand #_ must be variadic of LLVM dialect-compatible type, but got _"
// signature.context: ["memref.alloca_scope"]
// signature.exact: true
module {
  func.func @f0() {
    %c8 = arith.constant 8 : index
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %c8 : index
    }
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
