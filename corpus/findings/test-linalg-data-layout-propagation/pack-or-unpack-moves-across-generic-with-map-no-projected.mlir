// regionfuzz-fault: version=1
// fault: A pack or unpack moves across a generic with a map that is no projected permutation.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2760581929
// id: "3b4d1c7a4c72"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughGenericOp"
// function: "mlir::linalg::PackOp::createDestinationTensor"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughGenericOp: mlir::linalg::PackOp::createDestinationTensor"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::PackOp::createDestinationTensor"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (3, d0)>
module {
  func.func @f0(%arg0: tensor<16x2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<4x16xi8>, %arg3: i8, %arg4: tensor<2x16xi8>, %arg5: tensor<2x16xi8>, %arg6: tensor<2x4x4xi8>) -> tensor<2x16xi8> {
    %unpack = linalg.unpack %arg6 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [4] into %arg5 : tensor<2x4x4xi8> -> tensor<2x16xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<2x16xi8>) outs(%arg0 : tensor<16x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<16x2xi8>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %arg1, %arg2 : tensor<16x2xi8>, tensor<2xi8>, tensor<4x16xi8>) outs(%arg4 : tensor<2x16xi8>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2x16xi8>
    return %1 : tensor<2x16xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=413009734
// id: "4fa7beb593f5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "outer_dims_perm must be a permutation or empty"
// signature.context: ["a structured op","linalg.pack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<2x2xi8>, %arg3: tensor<2x2xi8>, %arg4: tensor<1x2x2xi8>, %arg5: i8) -> tensor<1x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1, %arg2 : tensor<2x2xi8>, tensor<2xi8>, tensor<2x2xi8>) outs(%arg3 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x2xi8>
    %pack = linalg.pack %0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg4 : tensor<2x2xi8> -> tensor<1x2x2xi8>
    return %pack : tensor<1x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=4146153502
// id: "9067884e85a3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","linalg.pack"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<8xi32>, %arg1: tensor<8x8x8xi32>, %arg2: tensor<2x1x8x4x1xi32>, %arg3: i32, %arg4: tensor<8x1x8xi32>) -> tensor<2x1x8x4x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : tensor<8xi32>, tensor<8x8x8xi32>) outs(%arg4 : tensor<8x1x8xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<8x1x8xi32>
    %pack = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [4, 1] into %arg2 : tensor<8x1x8xi32> -> tensor<2x1x8x4x1xi32>
    return %pack : tensor<2x1x8x4x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3936867137
// id: "a7ac5699e08d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughGenericOp"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughGenericOp"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<4x4xi16>, %arg1: tensor<2x2xi16>, %arg2: i16, %arg3: tensor<4x4xi16>) -> tensor<4x4xi16> {
    %cst = arith.constant dense<0> : tensor<4xi16>
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %cst : tensor<2x2xi16> -> tensor<4xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%unpack, %arg0 : tensor<4xi16>, tensor<4x4xi16>) outs(%arg3 : tensor<4x4xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg2 : i16
    } -> tensor<4x4xi16>
    return %0 : tensor<4x4xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2928535449
// id: "7a486342026f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.symptom: "outer_dims_perm must be a permutation or empty"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi8>, tensor<2x2xi8>, i8, tensor<?x2xi8>, tensor<?x2xi8>) -> tensor<2x2xi8>, sym_name = "f0"}> ({
  ^bb0(%arg0: tensor<2xi8>, %arg1: tensor<2x2xi8>, %arg2: i8, %arg3: tensor<?x2xi8>, %arg4: tensor<?x2xi8>):
    %0 = "linalg.unpack"(%arg4, %arg0) <{inner_dims_pos = array<i64: 0>, outer_dims_perm = array<i64: 0>, static_inner_tiles = array<i64: 2>}> : (tensor<?x2xi8>, tensor<2xi8>) -> tensor<2xi8>
    %1 = "linalg.generic"(%0, %arg3, %arg1) <{indexing_maps = [#map, #map1, #map2], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg5: i8, %arg6: i8, %arg7: i8):
      "linalg.yield"(%arg2) : (i8) -> ()
    }) : (tensor<2xi8>, tensor<?x2xi8>, tensor<2x2xi8>) -> tensor<2x2xi8>
    "func.return"(%1) : (tensor<2x2xi8>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2805223958
// id: "8775fe8600f4"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughGenericOp"
// function: "mlir::linalg::PackOp::inferPackedType"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughGenericOp: mlir::linalg::PackOp::inferPackedType"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::PackOp::inferPackedType"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, 0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: tensor<4x1xf32>, %arg2: f64, %arg3: tensor<2x4xf64>, %arg4: tensor<4xf32>) -> tensor<2x4xf64> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg4 : tensor<2x2xf32> -> tensor<4xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%unpack, %arg1 : tensor<4xf32>, tensor<4x1xf32>) outs(%arg3 : tensor<2x4xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      linalg.yield %arg2 : f64
    } -> tensor<2x4xf64>
    return %0 : tensor<2x4xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3125049903
// id: "96a669807b72"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughGenericOp"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughGenericOp"
// signature.symptom: "outer_dims_perm must be a permutation or empty"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3, -d0)>
module {
  func.func @f0(%arg0: tensor<2x1x2x1xf32>, %arg1: tensor<1x1x2x1xf32>, %arg2: f32, %arg3: tensor<2x2xf32>, %arg4: tensor<1x2x1xf32>) -> tensor<2x2xf32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0, 2, 1] inner_dims_pos = [2] inner_tiles = [1] into %arg4 : tensor<1x1x2x1xf32> -> tensor<1x2x1xf32>
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%unpack, %cst, %arg0 : tensor<1x2x1xf32>, tensor<2x2xf32>, tensor<2x1x2x1xf32>) outs(%arg3 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %in_1: f32, %out: f32):
      linalg.yield %arg2 : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3873921242
// id: "2067ba9497df"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "outer_dims_perm must be a permutation or empty"
// signature.context: ["a structured op","linalg.unpack","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d3, d0, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: tensor<2x2x2x?xi8>, %arg2: tensor<2x?x2x2xi8>, %arg3: tensor<2x2x?xi8>, %arg4: tensor<2x2x2x2xi8>) -> tensor<2x2x2x?xi8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %unpack = linalg.unpack %arg4 outer_dims_perm = [2, 1, 0] inner_dims_pos = [2] inner_tiles = [2] into %arg3 : tensor<2x2x2x2xi8> -> tensor<2x2x?xi8>
    %extracted_slice = tensor.extract_slice %unpack[%c0, 0, 0] [%c2, 2, 2] [1, 1, 1] : tensor<2x2x?xi8> to tensor<?x2x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice, %arg2, %arg0 : tensor<?x2x2xi8>, tensor<2x?x2x2xi8>, tensor<2x2x2x2xi8>) outs(%arg1 : tensor<2x2x2x?xi8>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %out : i8
    } -> tensor<2x2x2x?xi8>
    return %0 : tensor<2x2x2x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2602867244
// id: "0625431b74ae"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughGenericOp"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughGenericOp"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2 * 2)>
#map2 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2x1xf64>, %arg1: tensor<f64>, %arg2: tensor<2x2x1xf64>, %arg3: tensor<1x2x2x1x1xf64>, %arg4: tensor<2x2x1xf64>, %arg5: f64) -> tensor<2x2x1xf64> {
    %unpack = linalg.unpack %arg3 outer_dims_perm = [2, 0, 1] inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg4 : tensor<1x2x2x1x1xf64> -> tensor<2x2x1xf64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%unpack, %arg0, %arg1 : tensor<2x2x1xf64>, tensor<2x2x1xf64>, tensor<f64>) outs(%arg2 : tensor<2x2x1xf64>) {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg5 : f64
    } -> tensor<2x2x1xf64>
    return %0 : tensor<2x2x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2143669173
// id: "c4e86ce3081b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughGenericOp"
// function: "PushDownUnPackOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2 * 2)>, affine_map<(d0, d1, d2) -> (d0, d1`"
// firstDifference.expected: "9 in element 2"
// firstDifference.after: "`%unpack = linalg.unpack %3 outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [4] into %arg2 : tensor<2x4x2x4xi8> -> tensor<8x2x4xi8>`"
// firstDifference.actual: "127 in element 2"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughGenericOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.unpack"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2 * 2)>
module {
  func.func @f0(%arg0: tensor<2x4x2x4xi8> {regionfuzz.value = dense<0> : tensor<2x4x2x4xi8>}, %arg1: tensor<8x2x7xi8> {regionfuzz.value = dense<[[[127, -96, 127, 9, 9, 127, -128], [-127, -25, -122, -95, 1, 7, -128]], [[-127, 2, 59, 4, 5, -111, -128], [32, 1, 67, -20, 0, -2, -128]], [[-128, 0, 2, 127, 5, -122, 127], [3, 19, -28, 80, -56, -128, 0]], [[127, 0, 9, -128, -90, 127, 127], [-127, 3, -116, 127, 127, 4, 127]], [[123, 127, 127, -1, 35, -2, -128], [0, -128, -128, -71, -38, 127, 9]], [[7, 0, 72, -122, -2, 0, 29], [-127, 104, 34, 127, 127, 127, 1]], [[-59, -32, 118, 57, -2, -128, 127], [127, 102, 68, -128, -25, 127, 1]], [[-21, 5, 127, 127, 0, 127, 1], [127, 25, -78, 123, -103, -11, -75]]]> : tensor<8x2x7xi8>}, %arg2: tensor<8x2x4xi8> {regionfuzz.value = dense<0> : tensor<8x2x4xi8>}, %arg3: tensor<8x2x4xi8> {regionfuzz.value = dense<0> : tensor<8x2x4xi8>}) -> tensor<8x2x4xi8> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [4] into %arg3 : tensor<2x4x2x4xi8> -> tensor<8x2x4xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%unpack, %arg1 : tensor<8x2x4xi8>, tensor<8x2x7xi8>) outs(%arg2 : tensor<8x2x4xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %in_0 : i8
    } -> tensor<8x2x4xi8>
    return %0 : tensor<8x2x4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
