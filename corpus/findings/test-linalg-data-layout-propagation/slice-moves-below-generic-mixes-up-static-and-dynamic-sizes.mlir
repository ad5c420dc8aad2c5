// regionfuzz-fault: version=1
// fault: A slice that moves below a generic mixes up static and dynamic sizes.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=161236105
// id: "997abd7c665a"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 14
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op","linalg.pack","tensor.empty","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0, d1)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2x2xi32>, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: tensor<?x?xi32>, %arg8: tensor<?x?xi32>, %arg9: tensor<?x?x?xi32>) -> (tensor<?x?x?x?xi32>, tensor<?x?xi32>) {
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %pack = linalg.pack %arg7 padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [%c3] into %arg9 : tensor<?x?xi32> -> tensor<?x?x?xi32>
    %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [%arg6, %arg2, %arg6] [1, 1, 1] : tensor<2x2x2xi32> to tensor<?x?x?xi32>
    %0 = tensor.empty(%c2, %arg2, %arg6, %arg6) : tensor<?x?x?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x?x?xi32>) outs(%0 : tensor<?x?x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?x?x?xi32>
    %2 = tensor.empty(%c2, %c2, %c2, %c7) : tensor<?x?x?x?xi32>
    %3 = linalg.generic {indexing_maps = [#map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<?x?x?x?xi32>) outs(%2 : tensor<?x?x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?x?x?xi32>
    return %3, %arg8 : tensor<?x?x?x?xi32>, tensor<?x?xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1690012435
// id: "c2b15a477b64"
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
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: tensor<2xf32>, %arg1: index, %arg2: tensor<2xf32>, %arg3: i32, %arg4: i1, %arg5: f32, %arg6: tensor<2xf32>) -> i32 {
    %0:2 = scf.if %arg4 -> (i32, tensor<2xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[0] [%arg1] [1] : tensor<2xf32> to tensor<?xf32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %extracted_slice : tensor<2xf32>, tensor<?xf32>) outs(%arg6 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_0: f32, %out: f32):
        linalg.yield %arg5 : f32
      } -> tensor<2xf32>
      scf.yield %arg3, %1 : i32, tensor<2xf32>
    } else {
      scf.yield %arg3, %arg0 : i32, tensor<2xf32>
    }
    return %0#0 : i32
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2955101516
// id: "c2bf1291f42d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "expected the number of _ to match the number of dynamic entries in _ _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2x1x2xf64>, %arg1: index, %arg2: tensor<2x?x2xf64>) -> tensor<2x?x2xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [1, %arg1, 1, 2] [1, 1, 1, 1] : tensor<1x2x1x2xf64> to tensor<1x?x1x2xf64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice, %arg2 : tensor<1x?x1x2xf64>, tensor<2x?x2xf64>) outs(%arg2 : tensor<2x?x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %out : f64
    } -> tensor<2x?x2xf64>
    return %0 : tensor<2x?x2xf64>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=347179696
// id: "e9b21d6fb5d5"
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
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["a structured op","scf.forall","tensor.extract_slice","tensor.parallel_insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @f0(%arg0: tensor<1x2xi8>, %arg1: tensor<1x1xi8>, %arg2: tensor<2x2xi8>, %arg3: tensor<1x2xi8>, %arg4: index, %arg5: i8) -> tensor<2x2xi8> {
    %0 = scf.forall (%arg6) in (2) shared_outs(%arg7 = %arg2) -> (tensor<2x2xi8>) {
      %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg4, 1] [1, 1] : tensor<1x1xi8> to tensor<?x1xi8>
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<1x2xi8>, tensor<?x1xi8>) outs(%arg3 : tensor<1x2xi8>) {
      ^bb0(%in: i8, %in_0: i8, %out: i8):
        linalg.yield %arg5 : i8
      } -> tensor<1x2xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg7[%arg6, 0] [1, 2] [1, 1] : tensor<1x2xi8> into tensor<2x2xi8>
      }
    }
    return %0 : tensor<2x2xi8>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2135029133
// id: "de3911edd906"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "incorrect number of dynamic sizes"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: index, %arg3: i32, %arg4: tensor<2x?x?xi32>) -> tensor<2x?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg1[0] [%arg2] [1] : tensor<1xi32> to tensor<?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<2xi32>, tensor<?xi32>) outs(%arg4 : tensor<2x?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<2x?x?xi32>
    return %0 : tensor<2x?x?xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2140012564
// id: "aa9e637839c9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
// signature.context: ["a structured op","linalg.unpack","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf64>, %arg2: tensor<2x?xf32>, %arg3: tensor<1x2xf64>, %arg4: f64, %arg5: index) -> tensor<2xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg5, 2] [1, 1] : tensor<2x2xf32> to tensor<?x2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %extracted_slice : tensor<2x?xf32>, tensor<?x2xf32>) outs(%arg3 : tensor<1x2xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      linalg.yield %arg4 : f64
    } -> tensor<1x2xf64>
    %unpack = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1x2xf64> -> tensor<2xf64>
    return %unpack : tensor<2xf64>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3096794323
// id: "7c66b4c08f19"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (7, d1)>
module {
  func.func @f0(%arg0: tensor<8x1xi16>, %arg1: tensor<8x1xi16>, %arg2: index, %arg3: i16, %arg4: tensor<8x1xi16>) -> tensor<8x1xi16> {
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [8, %arg2] [1, 1] : tensor<8x1xi16> to tensor<8x?xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0, %extracted_slice : tensor<8x1xi16>, tensor<8x1xi16>, tensor<8x?xi16>) outs(%arg4 : tensor<8x1xi16>) {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i16):
      linalg.yield %arg3 : i16
    } -> tensor<8x1xi16>
    return %0 : tensor<8x1xi16>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=319202093
// id: "1dee96a1670c"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "mlir::getConstantAPIntValue"
// function: "mlir::getConstantAPIntValue"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.code: "mlir::getConstantAPIntValue"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::tensor::ExtractSliceOp::fold"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: i32, %arg3: tensor<?xi32>, %arg4: index) -> tensor<?xi32> {
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg4, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %extracted_slice : tensor<2x2xi32>, tensor<?x2xi32>) outs(%arg3 : tensor<?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?xi32>
    return %0 : tensor<?xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1183070485
// id: "85099dc5c207"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["a structured op","tensor.expand_shape","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x2xi32>, %arg2: index, %arg3: index) -> tensor<1x?x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg3, %arg2] [1, 1] : tensor<2x2xi32> to tensor<?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?x?xi32>) outs(%arg1 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x2xi32>
    %expanded = tensor.expand_shape %0 [[0, 1], [2]] output_shape [1, %arg3, 2] : tensor<?x2xi32> into tensor<1x?x2xi32>
    return %expanded : tensor<1x?x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=168796157
// id: "f1481c3e5929"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "failed to verify that result type matches type of dest"
// signature.context: ["a structured op","linalg.unpack","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: index, %arg3: tensor<2x2x1x1x2xi32>) -> tensor<2x2x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<?x2xi32>) outs(%arg1 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2x2xi32>
    %unpack = linalg.unpack %arg3 inner_dims_pos = [0, 2] inner_tiles = [1, 2] into %0 : tensor<2x2x1x1x2xi32> -> tensor<2x2x2xi32>
    return %unpack : tensor<2x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2254965244
// id: "361f387ede6c"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "mlir::getConstantAPIntValue"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp: mlir::getConstantAPIntValue"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::isEqualConstantIntOrValue"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>, %arg1: tensor<?x2x?xi32>, %arg2: tensor<?x2x2xi16>) -> tensor<?x2x?xi32> {
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [2, 2, %c2] [1, 1, 1] : tensor<2x2x2xi16> to tensor<2x2x?xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<2x2x?xi16>) outs(%arg2 : tensor<?x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x2x2xi16>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<?x2x2xi16>) outs(%arg1 : tensor<?x2x?xi32>) {
    ^bb0(%in: i16, %out: i32):
      linalg.yield %out : i32
    } -> tensor<?x2x?xi32>
    return %1 : tensor<?x2x?xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3954498094
// id: "59a3f6389e7b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "_-th region iter_arg and _-th yielded value have different type: _ != _"
// signature.context: ["a structured op","scf.for","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: index, %arg3: i32) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg1) -> (tensor<2x2xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?x2xi32>) outs(%arg5 : tensor<2x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg3 : i32
      } -> tensor<2x2xi32>
      scf.yield %1 : tensor<2x2xi32>
    }
    return %0 : tensor<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1042153002
// id: "9e1e636c710f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.symptom: "expected the number of _ to match the number of dynamic entries in _ _"
// signature.context: ["a structured op","memref.store","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: memref<2xi32>, %arg2: tensor<?x?xi32>, %arg3: index, %arg4: tensor<2x2xi32>) {
    %cst = arith.constant dense<[[[1, 3], [9, 11]]]> : tensor<1x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0] [%arg3] [1] : tensor<2xi32> to tensor<?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg4, %extracted_slice : tensor<2x2xi32>, tensor<?xi32>) outs(%arg2 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<?x?xi32>, tensor<1x2x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in_1 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %1[] : tensor<i32>
    memref.store %extracted, %arg1[%c0] : memref<2xi32>
    return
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1015402962
// id: "f300d4a8d1b9"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "mlir::dispatchIndexOpFoldResult"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp: mlir::dispatchIndexOpFoldResult"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::dispatchIndexOpFoldResults"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?xi32>, %arg2: tensor<?x?xf64>, %arg3: tensor<?x?xf64>, %arg4: f64, %arg5: index) -> tensor<?x?xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, %arg5] [1, 1] : tensor<2x2xi32> to tensor<2x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %extracted_slice : tensor<?x?xi32>, tensor<2x?xi32>) outs(%arg2 : tensor<?x?xf64>) {
    ^bb0(%in: i32, %in_0: i32, %out: f64):
      linalg.yield %arg4 : f64
    } -> tensor<?x?xf64>
    %1 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<?x?xf64>) outs(%arg3 : tensor<?x?xf64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %in : f64
    } -> tensor<?x?xf64>
    return %1 : tensor<?x?xf64>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2820897942
// id: "37116febbdb3"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "mlir::getConstantAPIntValue"
// function: "mlir::getConstantAPIntValue"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.code: "mlir::getConstantAPIntValue"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::tensor::ExtractSliceOp::fold"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2x?xf32>, %arg2: tensor<?x?xf32>, %arg3: f32, %arg4: index) -> tensor<?x?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0] [%arg4] [1] : tensor<2xf32> to tensor<?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %extracted_slice : tensor<2x?xf32>, tensor<?xf32>) outs(%arg2 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg3 : f32
    } -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2532238001
// id: "9645f664d57a"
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
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["a structured op","tensor.extract_slice","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: f64, %arg1: f64, %arg2: tensor<2x?xf64>, %arg3: tensor<3x2xf32>) -> tensor<6x?xf64> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg3[2, %c0] [1, 2] [1, 1] : tensor<3x2xf32> to tensor<1x2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x2xf32>) outs(%arg2 : tensor<2x?xf64>) {
    ^bb0(%in: f32, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<2x?xf64>
    %padded = tensor.pad %0 low[1, 3] high[3, 1] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg0 : f64
    } : tensor<2x?xf64> to tensor<6x?xf64>
    return %padded : tensor<6x?xf64>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=521229038
// id: "8eb91abcdc8d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// ops: 26
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.symptom: "incorrect number of dynamic sizes"
// signature.context: ["a nested region","a structured op","affine.for","affine.store","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<() -> (3, 2)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (4)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> ()>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, d0, d3, d2)>
"builtin.module"() ({
  "func.func"() <{function_type = (i8, memref<4x4xi8>, memref<4x4xi8>, i1, i8, tensor<2x?x1xi8>, tensor<8x?x?xi8>, tensor<2x1x1xi8>, i8) -> (i1, i8, tensor<2x1x1xi8>, vector<1xi8>, tensor<8x?x?xi8>), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: memref<4x4xi8>, %arg2: memref<4x4xi8>, %arg3: i1, %arg4: i8, %arg5: tensor<2x?x1xi8>, %arg6: tensor<8x?x?xi8>, %arg7: tensor<2x1x1xi8>, %arg8: i8):
    %0 = "arith.constant"() <{value = dense<[[[[4]], [[6]]]]> : tensor<1x2x1x1xi8>}> : () -> tensor<1x2x1x1xi8>
    %1 = "arith.constant"() <{value = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "arith.constant"() <{value = dense<5> : tensor<2x1x1xi8>}> : () -> tensor<2x1x1xi8>
    %3 = "arith.constant"() <{value = dense<2> : vector<1xi8>}> : () -> vector<1xi8>
    %4 = "arith.constant"() <{value = -1 : i8}> : () -> i8
    %5 = "arith.constant"() <{value = 4 : i8}> : () -> i8
    %6 = "arith.constant"() <{value = 9 : i8}> : () -> i8
    %7 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %8 = "arith.constant"() <{value = 12 : i8}> : () -> i8
    %9 = "arith.constant"() <{value = -128 : i8}> : () -> i8
    %10 = "arith.constant"() <{value = 1 : index}> : () -> index
    "affine.store"(%9, %arg1) <{map = #map}> : (i8, memref<4x4xi8>) -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg17: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
      ^bb0(%arg18: index):
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %11 = "arith.constant"() <{value = dense<1> : tensor<2x1x1xi8>}> : () -> tensor<2x1x1xi8>
    %12:2 = "scf.for"(%7, %6, %5, %arg3, %2) ({
    ^bb0(%arg9: i8, %arg10: i1, %arg11: tensor<2x1x1xi8>):
      %13 = "tensor.extract_slice"(%1, %10) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<1xi8>, index) -> tensor<?xi8>
      %14 = "tensor.cast"(%0) : (tensor<1x2x1x1xi8>) -> tensor<1x?x1x?xi8>
      %15 = "linalg.generic"(%arg7, %13, %4, %14, %arg5) <{indexing_maps = [#map3, #map4, #map5, #map6, #map3], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 4, 1>}> ({
      ^bb0(%arg12: i8, %arg13: i8, %arg14: i8, %arg15: i8, %arg16: i8):
        "linalg.yield"(%arg13) : (i8) -> ()
      }) : (tensor<2x1x1xi8>, tensor<?xi8>, i8, tensor<1x?x1x?xi8>, tensor<2x?x1xi8>) -> tensor<2x?x1xi8>
      %16 = "tensor.cast"(%15) : (tensor<2x?x1xi8>) -> tensor<2x1x1xi8>
      "scf.yield"(%arg10, %16) : (i1, tensor<2x1x1xi8>) -> ()
    }) : (i8, i8, i8, i1, tensor<2x1x1xi8>) -> (i1, tensor<2x1x1xi8>)
    "func.return"(%12#0, %arg8, %11, %3, %arg6) : (i1, i8, tensor<2x1x1xi8>, vector<1xi8>, tensor<8x?x?xi8>) -> ()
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2995815273
// id: "eec007961673"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "inferred type_ _ are incompatible with return type_ of operation _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x1xi32>, %arg1: tensor<?x?x?x2xi32>, %arg2: index, %arg3: index, %arg4: i32, %arg5: tensor<?x?x?x2xi32>, %arg6: tensor<?x?x2xi32>, %arg7: index) -> tensor<?x?x?x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%arg3, %arg7, %arg7, %arg2] [1, 1, 1, 1] : tensor<2x2x2x1xi32> to tensor<?x?x?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg6, %extracted_slice : tensor<?x?x2xi32>, tensor<?x?x?x?xi32>) outs(%arg5 : tensor<?x?x?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<?x?x?x2xi32>
    %1 = arith.xori %0, %arg1 : tensor<?x?x?x2xi32>
    return %1 : tensor<?x?x?x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=4133408587
// id: "e39bdc2c2926"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "generic form does not parse back: constant too large for index"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: index, %arg2: i32, %arg3: tensor<?x2xi32>) -> tensor<i32> {
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x2xi32>
    %extracted_slice = tensor.extract_slice %cst_1[0, 0] [2, %arg1] [1, 1] : tensor<2x2xi32> to tensor<2x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg3, %extracted_slice : tensor<?x2xi32>, tensor<2x?xi32>) outs(%arg0 : tensor<?xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<?xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction"]} ins(%0, %cst_0 : tensor<?xi32>, tensor<2xi32>) outs(%cst : tensor<i32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<i32>
    return %1 : tensor<i32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=731581666
// id: "3272caa0bcad"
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
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: index) {
    %c0_i32 = arith.constant 0 : i32
    %extracted_slice = tensor.extract_slice %arg0[0] [%arg3] [1] : tensor<2xi32> to tensor<?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice, %arg1 : tensor<?xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %c0_i32 : i32
    } -> tensor<2x2xi32>
    call @observe(%0) : (tensor<2x2xi32>) -> ()
    return
  }
  func.func private @observe(tensor<2x2xi32>)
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3924043768
// id: "bb52bf1043c5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["a structured op","scf.for","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi16>, %arg1: tensor<2x2xi16>, %arg2: i16, %arg3: tensor<2x?xi16>, %arg4: index) -> tensor<2x2xi16> {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg4, %arg4] [1, 1] : tensor<2x2xi16> to tensor<?x?xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %extracted_slice : tensor<2x?xi16>, tensor<?x?xi16>) outs(%arg0 : tensor<2x2xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg2 : i16
    } -> tensor<2x2xi16>
    %1 = scf.for %arg5 = %c0 to %c3 step %c2 iter_args(%arg6 = %0) -> (tensor<2x2xi16>) {
      scf.yield %arg1 : tensor<2x2xi16>
    }
    return %1 : tensor<2x2xi16>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=445737847
// id: "df238b2c219b"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op","tensor.dim","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xf64>, %arg1: index, %arg2: tensor<2x?xf64>) -> index {
    %cst = arith.constant dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %cst[0, 0] [%arg1, 1] [1, 1] : tensor<2x1xf64> to tensor<?x1xf64>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<?x2xf64>, tensor<?x1xf64>) outs(%arg2 : tensor<2x?xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %in : f64
    } -> tensor<2x?xf64>
    %dim = tensor.dim %0, %c1 : tensor<2x?xf64>
    return %dim : index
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1754962202
// id: "a5899a370d62"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.index","linalg.pack","tensor.extract_slice"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<1x1x2x2xi32>, %arg2: index, %arg3: i32, %arg4: tensor<2x1x2xi32>, %arg5: tensor<2xi32>) -> tensor<1x1x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %extracted_slice = tensor.extract_slice %cst[0, 0] [1, %arg2] [1, 1] : tensor<1x2xi32> to tensor<1x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5, %arg0, %extracted_slice : tensor<2xi32>, i32, tensor<1x?xi32>) outs(%arg4 : tensor<2x1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<2x1x2xi32>
    %pack = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<2x1x2xi32> -> tensor<1x1x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%pack : tensor<1x1x2x2xi32>) outs(%pack : tensor<1x1x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %2 = linalg.index 2 : index
      %3 = arith.index_cast %2 : index to i32
      linalg.yield %3 : i32
    } -> tensor<1x1x2x2xi32>
    return %1 : tensor<1x1x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=960633453
// id: "056c7537d87c"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.symptom: "generic form does not parse back: constant too large for index"
// signature.context: ["a structured op","scf.if","tensor.extract_slice"]
// signature.conditions: ["a block argument that is yielded","one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: index, %arg2: tensor<4x4x4xi32>, %arg3: tensor<4x4xi32>, %arg4: tensor<1x3xi32>, %arg5: tensor<i32>, %arg6: tensor<i32>, %arg7: tensor<1xi32>, %arg8: tensor<1x3xi32>, %arg9: tensor<i32>, %arg10: i1, %arg11: i32, %arg12: i32, %arg13: i32, %arg14: tensor<1xi32>, %arg15: index) -> tensor<1xi32> {
    %cst = arith.constant dense<0> : tensor<4x4xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %0:2 = scf.if %arg10 -> (i32, tensor<1xi32>) {
      scf.yield %arg13, %arg14 : i32, tensor<1xi32>
    } else {
      %extracted_slice = tensor.extract_slice %arg2[0, 0, 0] [4, %arg15, %arg15] [1, 1, 1] : tensor<4x4x4xi32> to tensor<4x?x?xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice, %arg3 : tensor<4x?x?xi32>, tensor<4x4xi32>) outs(%arg3 : tensor<4x4xi32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        linalg.yield %out : i32
      } -> tensor<4x4xi32>
      %2 = linalg.generic {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction", "reduction"]} ins(%1, %cst : tensor<4x4xi32>, tensor<4x4xi32>) outs(%cst_0 : tensor<i32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        linalg.yield %arg11 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %2[] : tensor<i32>
      scf.yield %extracted, %arg0 : i32, tensor<1xi32>
    }
    return %0#1 : tensor<1xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2224453308
// id: "01ab010bc98a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["a structured op","tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (7, d1)>
module {
  func.func @f0(%arg0: tensor<8x6xi32>, %arg1: index, %arg2: i32, %arg3: tensor<8x6xi32>) -> tensor<48xi32> {
    %cst = arith.constant dense<0> : tensor<8x6xi32>
    %extracted_slice = tensor.extract_slice %cst[0, 0] [8, %arg1] [1, 1] : tensor<8x6xi32> to tensor<8x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<8x6xi32>, tensor<8x?xi32>) outs(%arg3 : tensor<8x6xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<8x6xi32>
    %collapsed = tensor.collapse_shape %0 [[0, 1]] : tensor<8x6xi32> into tensor<48xi32>
    return %collapsed : tensor<48xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2417272505
// id: "6e1c3c36fe15"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-data-layout-propagation"
// signature.symptom: "generic form does not parse back: constant too large for index"
// signature.context: ["a structured op","scf.if","tensor.extract_slice"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi32>, %arg1: i32, %arg2: index, %arg3: i32, %arg4: tensor<4x2x?xi32>, %arg5: tensor<2x2x2x2x2xi32>, %arg6: i1, %arg7: index) -> tensor<2x2x2x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<4x2x1xi32>
    %c0 = arith.constant 0 : index
    %0:2 = scf.if %arg6 -> (i32, tensor<2x2x2x2x2xi32>) {
      scf.yield %arg1, %arg5 : i32, tensor<2x2x2x2x2xi32>
    } else {
      %extracted_slice = tensor.extract_slice %arg4[%c0, 0, 0] [4, %arg2, %arg7] [1, 1, 1] : tensor<4x2x?xi32> to tensor<4x?x?xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%extracted_slice, %cst_0 : tensor<4x?x?xi32>, tensor<4x2x1xi32>) outs(%cst : tensor<i32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        linalg.yield %arg3 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      scf.yield %extracted, %arg0 : i32, tensor<2x2x2x2x2xi32>
    }
    return %0#1 : tensor<2x2x2x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2485174660
// id: "6f92a9f09e2c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "PushDownExtractSliceOpThroughGenericOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp"
// signature.symptom: "failed to verify that expected result type to match dest type"
// signature.context: ["a structured op","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x4xf32>, %arg1: index, %arg2: index, %arg3: tensor<2x2xf32>, %arg4: f32) -> tensor<2x4xf32> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %extracted_slice = tensor.extract_slice %cst[0] [%arg2] [1] : tensor<2xf32> to tensor<?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<2x4xf32>, tensor<?xf32>) outs(%arg0 : tensor<2x4xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg4 : f32
    } -> tensor<2x4xf32>
    %inserted_slice = tensor.insert_slice %arg3 into %0[%arg1, 0] [2, 2] [2, 2] : tensor<2x2xf32> into tensor<2x4xf32>
    return %inserted_slice : tensor<2x4xf32>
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
