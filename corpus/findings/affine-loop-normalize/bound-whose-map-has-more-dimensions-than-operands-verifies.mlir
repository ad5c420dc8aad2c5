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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4115726730
// id: "dd5cb1507aeb"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// blame: "mlir::getFlattenedAffineExprs"
// function: "mlir::getFlattenedAffineExprs"
// source: "FlatLinearValueConstraints.cpp (MLIRAnalysis)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.code: "mlir::getFlattenedAffineExprs"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::affine::sinkSequentialLoops"
// signature.context: ["affine.for","affine.store"]
// signature.exact: true
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (4)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<() -> (2)>
#map4 = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi32>, index, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: i32):
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg5: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg3: index):
      "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg4: index):
        "affine.store"(%arg2, %arg0, %arg1, %arg3, %arg4) <{map = #map2}> : (i32, memref<2x2x2xi32>, index, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
