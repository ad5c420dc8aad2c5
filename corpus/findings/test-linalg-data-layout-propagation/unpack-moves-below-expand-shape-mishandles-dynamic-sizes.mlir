// regionfuzz-fault: version=1
// fault: An unpack that moves below an `expand_shape` mishandles dynamic sizes.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1436275964
// id: "6920c51a9a17"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughReshapeOp"
// function: "mlir::inferExpandShapeOutputShape"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughReshapeOp: mlir::inferExpandShapeOutputShape"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::tensor::ExpandShapeOp::inferOutputShape"
// signature.context: ["linalg.unpack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: tensor<4x2xi32>) -> tensor<?x4xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<4x2xi32> -> tensor<?xi32>
    %c2 = arith.constant 2 : index
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [%c2, 4] : tensor<?xi32> into tensor<?x4xi32>
    return %expanded : tensor<?x4xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3648724337
// id: "1b2e40c26946"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughReshapeOp"
// function: "PushDownUnPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughReshapeOp"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["linalg.unpack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<?x2xi16>) -> tensor<2x1xi16> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?x2xi16> -> tensor<2xi16>
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [2, 1] : tensor<2xi16> into tensor<2x1xi16>
    return %expanded : tensor<2x1xi16>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3395895269
// id: "57e8a0cdddca"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughReshapeOp"
// function: "PushDownUnPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 16
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughReshapeOp"
// signature.symptom: "incorrect number of dynamic sizes"
// signature.context: ["a structured op","linalg.unpack","scf.forall","tensor.expand_shape","tensor.extract_slice","tensor.parallel_insert_slice"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> ()>
module {
  func.func @f1(%arg0: tensor<2xi32>, %arg1: i32, %arg2: tensor<?x?x2xi32>, %arg3: i32, %arg4: tensor<2xi32>, %arg5: tensor<?xi32>) -> (tensor<i32>, tensor<2xi32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<2x1x2x1x1xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x2xi32>
    %0 = scf.forall (%arg6) = (0) to (2) step (2) shared_outs(%arg7 = %arg0) -> (tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg5[%arg6] [2] [1] : tensor<?xi32> to tensor<2xi32>
      %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%extracted_slice : tensor<2xi32>) outs(%arg4 : tensor<2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg3 : i32
      } -> tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg7[%arg6] [2] [1] : tensor<2xi32> into tensor<2xi32>
      }
    }
    %unpack = linalg.unpack %arg2 inner_dims_pos = [0] inner_tiles = [2] into %cst_1 : tensor<?x?x2xi32> -> tensor<2x2xi32>
    %expanded = tensor.expand_shape %unpack [[0], [1, 2]] output_shape [2, 2, 1] : tensor<2x2xi32> into tensor<2x2x1xi32>
    %expanded_2 = tensor.expand_shape %expanded [[0], [1, 2], [3, 4]] output_shape [2, 1, 2, 1, 1] : tensor<2x2x1xi32> into tensor<2x1x2x1x1xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]} ins(%expanded_2, %cst_0 : tensor<2x1x2x1x1xi32>, tensor<2x1x2x1x1xi32>) outs(%cst : tensor<i32>) {
    ^bb0(%in: i32, %in_3: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<i32>
    return %1, %0 : tensor<i32>, tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3962705806
// id: "af5b17e07dd7"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughReshapeOp"
// function: "PushDownUnPackOpThroughReshapeOp"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughReshapeOp"
// signature.symptom: "Segmentation fault"
// signature.context: ["linalg.unpack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<3x3xi8>, %arg1: tensor<?xi8>, %arg2: index) -> tensor<?x3xi8> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [3] into %arg1 : tensor<3x3xi8> -> tensor<?xi8>
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [%arg2, 3] : tensor<?xi8> into tensor<?x3xi8>
    return %expanded : tensor<?x3xi8>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3158056726
// id: "d523148d1090"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownUnPackOpThroughReshapeOp"
// function: "PushDownUnPackOpThroughReshapeOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownUnPackOpThroughReshapeOp"
// signature.symptom: "expected number of static shape dims to be equal to the output rank _ but found _ inputs instead"
// signature.context: ["linalg.unpack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1x1xi16>, %arg1: tensor<2x?xi16>) -> tensor<2x1x?x?x1xi16> {
    %idx1 = index.constant 1
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x1x1xi16> -> tensor<2x?xi16>
    %expanded = tensor.expand_shape %unpack [[0, 1], [2, 3, 4]] output_shape [2, 1, %idx1, %idx1, 1] : tensor<2x?xi16> into tensor<2x1x?x?x1xi16>
    return %expanded : tensor<2x1x?x?x1xi16>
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
