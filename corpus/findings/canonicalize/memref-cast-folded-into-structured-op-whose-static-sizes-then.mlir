// regionfuzz-fault: version=1
// fault: A `memref.cast` is folded into a structured op whose static sizes then disagree.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=3377970305
// id: "a10217b7676b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "fold of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::fold"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'linalg.generic'"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: i16, %arg1: memref<?x4x?x4xi16>, %arg2: memref<4x2x2x4xi16>) {
    %cast = memref.cast %arg2 : memref<4x2x2x4xi16> to memref<4x?x?x4xi16>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cast : memref<4x?x?x4xi16>) outs(%arg1 : memref<?x4x?x4xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %arg0 : i16
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-decompose-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
