// regionfuzz-fault: version=1
// fault: A negative offset becomes static, and fails to verify.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=3692889406
// id: "b2e243c5d420"
// aliases: ["400ab59fd300"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/expand-strided-metadata"
// pass: "expand-strided-metadata"
// pipeline: "builtin.module(expand-strided-metadata)"
// blame: "SubviewFolder"
// function: "resolveSubviewStridedMetadata"
// source: "ExpandStridedMetadata.cpp (MLIRMemRefTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubviewFolder"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.conditions: ["a negative number","a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<?xi8>) -> memref<2xi8, strided<[1], offset: ?>> {
    %c-1 = arith.constant -1 : index
    %subview = memref.subview %arg0[%c-1] [2] [1] : memref<?xi8> to memref<2xi8, strided<[1], offset: ?>>
    return %subview : memref<2xi8, strided<[1], offset: ?>>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
