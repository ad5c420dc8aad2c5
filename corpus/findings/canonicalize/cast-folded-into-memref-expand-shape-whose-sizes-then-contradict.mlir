// regionfuzz-fault: version=1
// fault: A cast is folded into a `memref.expand_shape` whose sizes then contradict its source.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2573415057
// id: "844e7839485d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ExpandShapeOpMemRefCastFolder"
// function: "ExpandShapeOpMemRefCastFolder"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExpandShapeOpMemRefCastFolder"
// signature.symptom: "collapsed dim size _ must equal reassociation group size _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<3x2x3xi32>, %arg1: index, %arg2: index) -> memref<1x?x1x?x3xi32, strided<[?, 6, ?, 3, 1], offset: ?>> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg0[%c0, 0, 0] [%c3, %arg2, 3] [1, 1, 1] : memref<3x2x3xi32> to memref<?x?x3xi32, strided<[6, 3, 1], offset: ?>>
    %expand_shape = memref.expand_shape %subview [[0, 1], [2, 3], [4]] output_shape [1, %c2, 1, %arg1, 3] : memref<?x?x3xi32, strided<[6, 3, 1], offset: ?>> into memref<1x?x1x?x3xi32, strided<[?, 6, ?, 3, 1], offset: ?>>
    return %expand_shape : memref<1x?x1x?x3xi32, strided<[?, 6, ?, 3, 1], offset: ?>>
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
