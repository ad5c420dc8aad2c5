// regionfuzz-fault: version=1
// fault: A `get_global` in an unreachable block is not converted with its global.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-memref-to-emitc seed=133245830
// id: "ae4093c2bbdb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-memref-to-emitc"
// pass: "convert-memref-to-emitc"
// pipeline: "builtin.module(convert-memref-to-emitc)"
// function: "ConvertMemRefToEmitCPass::runOnOperation"
// source: "MemRefToEmitCPass.cpp (MLIRMemRefToEmitC)"
// ops: 7
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-memref-to-emitc"
// signature.symptom: "_ does not reference a valid global memref"
// signature.context: ["a branch","memref.get_global"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  memref.global constant @g3 : memref<2x2xi8> = dense<0>
  func.func @f5() -> memref<2x2xi8> {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    %0 = memref.get_global @g3 : memref<2x2xi8>
    return %0 : memref<2x2xi8>
  ^bb3:  // pred: ^bb3
    cf.br ^bb3
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-memref-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=1807622590
// id: "e67651222505"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "_ does not reference a valid global memref"
// signature.context: ["a branch","memref.get_global"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  memref.global "private" constant @g0 : memref<i32> = dense<34>
  func.func @f1() {
    return
  ^bb1:  // pred: ^bb1
    %0 = memref.get_global @g0 : memref<i32>
    cf.br ^bb1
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
