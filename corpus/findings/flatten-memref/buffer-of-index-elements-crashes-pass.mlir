// regionfuzz-fault: version=1
// fault: A buffer of `index` elements crashes the pass.
// upstream: 204717

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=917426942
// id: "6023c82733ba"
// aliases: ["b6b95071db7d"]
// kind: "crash"
// property: "survives"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::memref::StoreOp>"
// function: "MemRefRewritePattern<mlir::memref::StoreOp>"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "Segmentation fault"
// signature.context: ["memref.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xindex>, %arg1: index, %arg2: index, %arg3: index) {
    memref.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xindex>
    return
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
