// regionfuzz-fault: version=1
// fault: The pattern that drops unit dimensions changes the IR, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=889985145
// id: "c347366b7851"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DropUnitDims"
// function: "mlir::linalg::ControlDropUnitDims::collapseValue"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropUnitDims"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: memref<2x1x2xi8>, %arg1: i8, %arg2: i8, %arg3: memref<2x2x1xi8, strided<[6, 1, 1], offset: 2>>, %arg4: memref<2x?x1xi8, strided<[4, 1, 1], offset: 8>>, %arg5: memref<2xi8, strided<[1], offset: 2>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg5 : memref<2x1x2xi8>, memref<2xi8, strided<[1], offset: 2>>) outs(%arg4, %arg3 : memref<2x?x1xi8, strided<[4, 1, 1], offset: 8>>, memref<2x2x1xi8, strided<[6, 1, 1], offset: 2>>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8, %out_1: i8):
      linalg.yield %arg2, %arg1 : i8, i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
