// regionfuzz-fault: version=1
// fault: An unpack of a pack folds to the pack's source, though its dynamic result is smaller.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=440695813
// id: "16bd9fcd1fb6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "canonicalize of 'linalg.unpack'"
// function: "mlir::linalg::UnPackOp::canonicalize"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%unpack = linalg.unpack %cast_0 inner_dims_pos = [0] inner_tiles = [8] into %arg1 : tensor<?x8xf32> -> tensor<?xf32>`"
// firstDifference.expected: "[1, 2, 3, 4]"
// firstDifference.after: "argument 3 of 'func.func'"
// firstDifference.actual: "[1, 2, 3, 4, 5, 6, 7, 8]"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'linalg.unpack'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack","linalg.unpack","tensor.cast"]
// signature.conditions: ["an op that can trap"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 8 : index}, %arg1: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>}, %arg2: tensor<?x8xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<1x8xf32>}, %arg3: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf32>}) -> tensor<?xf32> {
    %cast = tensor.cast %arg2 : tensor<?x8xf32> to tensor<?x?xf32>
    %pack = linalg.pack %arg3 inner_dims_pos = [0] inner_tiles = [%arg0] into %cast : tensor<?xf32> -> tensor<?x?xf32>
    %cast_0 = tensor.cast %pack : tensor<?x?xf32> to tensor<?x8xf32>
    %unpack = linalg.unpack %cast_0 inner_dims_pos = [0] inner_tiles = [8] into %arg1 : tensor<?x8xf32> -> tensor<?xf32>
    return %unpack : tensor<?xf32>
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

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4107599941
// id: "1b3f3d10ffcf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "canonicalize of 'linalg.unpack'"
// function: "mlir::linalg::UnPackOp::canonicalize"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0 * 2)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%unp`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0 * 2)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'linalg.unpack'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic","linalg.pack","linalg.unpack"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 8 : i8}, %arg1: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<9xi8>}, %arg2: tensor<?x2xi8> {regionfuzz.value = dense<0> : tensor<3x2xi8>}, %arg3: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<6xi8>}, %arg4: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}) -> tensor<?xi8> {
    %pack = linalg.pack %arg3 inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<?xi8> -> tensor<?x2xi8>
    %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [2] into %arg4 : tensor<?x2xi8> -> tensor<?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%unpack, %arg1 : tensor<?xi8>, tensor<?xi8>) outs(%unpack : tensor<?xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg0 : i8
    } -> tensor<?xi8>
    return %0 : tensor<?xi8>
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
