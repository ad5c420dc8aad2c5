// regionfuzz-fault: version=1
// fault: Casts are folded into a `memref.copy` whose shapes then differ.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3564190022
// id: "c82e1c675200"
// aliases: ["3fd09477b2e3"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'memref.copy'"
// function: "mlir::memref::CopyOp::fold"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'memref.copy'"
// signature.symptom: "requires the same shape for all operands"
// signature.context: ["memref.alloca"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>) {
    %idx5 = index.constant 5
    %alloca = memref.alloca(%idx5) : memref<?xi32>
    memref.copy %arg0, %alloca : memref<2xi32> to memref<?xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
