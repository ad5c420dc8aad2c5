// regionfuzz-fault: version=1
// fault: A cast is folded into a subview that is out of bounds, which then fails to verify.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2356659783
// id: "114bf9e4a0b1"
// aliases: ["974d21ba00fc"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SubViewOpMemRefCastFolder"
// function: "SubViewOpMemRefCastFolder"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubViewOpMemRefCastFolder"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<4x4xf64>, %arg1: index) -> memref<1x2xf64, strided<[8, 2], offset: ?>> {
    %c4 = arith.constant 4 : index
    %cast = memref.cast %arg0 : memref<4x4xf64> to memref<?x4xf64>
    %subview = memref.subview %cast[%c4, %arg1] [1, 2] [2, 2] : memref<?x4xf64> to memref<1x2xf64, strided<[8, 2], offset: ?>>
    return %subview : memref<1x2xf64, strided<[8, 2], offset: ?>>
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
