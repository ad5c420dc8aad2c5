// regionfuzz-fault: version=1
// fault: A bound whose map has more dimensions than operands verifies, and crashes the pass.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-normalize seed=180974208
// id: "821b82871984"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-normalize"
// pass: "affine-loop-normalize"
// pipeline: "builtin.module(func.func(affine-loop-normalize))"
// blame: "mlir::affine::AffineValueMap::canonicalize"
// function: "mlir::affine::AffineValueMap::canonicalize"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::affine::AffineValueMap::canonicalize"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.entry: "mlir::affine::normalizeAffineFor"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<() -> (1)>
#map1 = affine_map<(d0) -> (d0)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f0"}> ({
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg0: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-normalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
