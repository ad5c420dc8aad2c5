// regionfuzz-fault: version=1
// fault: A unit loop is dropped from an operand that is larger than the loop reaches.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=4078583509
// id: "cd1ae9aabb8b"
// kind: "invalid-ir"
// property: "verifier"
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
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0 * 2 + d2, 2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<4x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<1x2xi32>, %arg3: i32) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<4x4xi32>, tensor<2xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=4202909373
// id: "980c5e9cbaa3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DropUnitDims"
// function: "mlir::linalg::dropUnitDims"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d3, d1)>, affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>, affine_map<(d0, d`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_ty`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropUnitDims"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: tensor<?x?x1xi32> {regionfuzz.value = dense<-1> : tensor<1x1x1xi32>}) -> tensor<1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg3 : tensor<2x2xi32>, tensor<?x?x1xi32>) outs(%arg1 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=3097353766
// id: "950009dbae9e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DropUnitDims"
// function: "mlir::linalg::dropUnitDims"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_ma`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>, affine_map<(d0, d1, d2, d3`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropUnitDims"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a dynamic size"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: tensor<?x?x1x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x1x7xi32>}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: tensor<2x?xi8> {regionfuzz.value = dense<0> : tensor<2x3xi8>}, %arg4: tensor<?x?x?xi8> {regionfuzz.value = dense<0> : tensor<4x2x5xi8>}) -> tensor<?x?x1x?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg4, %arg3, %c1_i32, %arg0 : tensor<?x?x?xi8>, tensor<2x?xi8>, i32, i32) outs(%arg1 : tensor<?x?x1x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x?x1x?xi32>
    return %0 : tensor<?x?x1x?xi32>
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
