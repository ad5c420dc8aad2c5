// regionfuzz-fault: version=1
// fault: The sizes of a dynamic `alloca` are read from its own replacement.

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=3768765472
// id: "c02ace693b72"
// aliases: ["b8b4d2d84164"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::memref::AllocaOp>"
// function: "getFlattenMemrefAndOffset"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["memref.alloca"]
// signature.exact: true
module {
  func.func @f0() -> memref<2x?xi32> {
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%c2) : memref<2x?xi32>
    return %alloca : memref<2x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
