// regionfuzz-fault: version=1
// fault: A pack moves above the expansion of a tensor of rank 0.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2193038128
// id: "fb0ae0132c49"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughReshapeOp"
// function: "BubbleUpPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughReshapeOp"
// signature.symptom: "tiling factors must be less than or equal to the input rank for pack or output rank for unpack"
// signature.context: ["linalg.pack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: tensor<1x1xi8>) -> tensor<1x1xi8> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i8> into tensor<1xi8>
    %pack = linalg.pack %expanded inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xi8> -> tensor<1x1xi8>
    return %pack : tensor<1x1xi8>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3760127546
// id: "a27238563e74"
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
// signature.symptom: "tiling factors must be less than or equal to the input rank for pack or output rank for unpack"
// signature.context: ["a structured op","linalg.pack","tensor.expand_shape","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<f32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<1x1xf32>, %arg3: tensor<2x?xf32>, %arg4: index, %arg5: index, %arg6: f32, %arg7: tensor<?xf32>) -> (tensor<2x?xf32>, tensor<1x1xf32>) {
    %cst = arith.constant 0x4B800000 : f32
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<f32> into tensor<1xf32>
    %pack = linalg.pack %expanded padding_value(%cst : f32) inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<1xf32> -> tensor<1x1xf32>
    %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [%arg5, 2, %arg4] [1, 1, 1] : tensor<2x2x1xf32> to tensor<?x2x?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice, %arg7 : tensor<?x2x?xf32>, tensor<?xf32>) outs(%arg3 : tensor<2x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg6 : f32
    } -> tensor<2x?xf32>
    return %0, %pack : tensor<2x?xf32>, tensor<1x1xf32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3140739000
// id: "c44457d57a93"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughReshapeOp"
// function: "BubbleUpPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughReshapeOp"
// signature.symptom: "expected collapsed rank _ to equal the number of reassociation maps _."
// signature.context: ["a structured op","linalg.pack","tensor.expand_shape"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f1(%arg0: tensor<f64>, %arg1: tensor<1x1xf64>, %arg2: tensor<2xf64>) -> tensor<1x1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg2 : tensor<2xf64>) outs(%arg0 : tensor<f64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %out : f64
    } -> tensor<f64>
    %expanded = tensor.expand_shape %0 [] output_shape [1] : tensor<f64> into tensor<1xf64>
    %pack = linalg.pack %expanded inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xf64> -> tensor<1x1xf64>
    return %pack : tensor<1x1xf64>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3629278563
// id: "ca2d1d229c24"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughReshapeOp"
// function: "BubbleUpPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughReshapeOp"
// signature.symptom: "tiling factors must equal the number of dimensions to tile"
// signature.context: ["linalg.pack","tensor.collapse_shape","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1xf64>, %arg1: tensor<1x1xf64>) -> tensor<1x1xf64> {
    %collapsed = tensor.collapse_shape %arg1 [] : tensor<1x1xf64> into tensor<f64>
    %expanded = tensor.expand_shape %collapsed [] output_shape [1] : tensor<f64> into tensor<1xf64>
    %pack = linalg.pack %expanded outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg0 : tensor<1xf64> -> tensor<1x1xf64>
    return %pack : tensor<1x1xf64>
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
