// regionfuzz-fault: version=1
// fault: Static sizes are taken from a cast into a structured op whose other operands contradict them.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=592810208
// id: "08834849a3cc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x2xf64>, %arg1: index) -> tensor<?x?x2xf64> {
    %c3 = arith.constant 3 : index
    %0 = tensor.empty(%arg1, %c3) : tensor<?x?x2xf64>
    %1 = linalg.copy ins(%arg0 : tensor<1x2x2xf64>) outs(%0 : tensor<?x?x2xf64>) -> tensor<?x?x2xf64>
    return %1 : tensor<?x?x2xf64>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1081352583
// id: "ad11704eaec3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{max-num-rewrites=2 max-iterations=3})"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op","affine.max","linalg.unpack","tensor.cast"]
// signature.exact: true
#map = affine_map<()[s0, s1] -> (s0 + s1 + s0)>
module {
  func.func @f0(%arg0: tensor<?x1x?x1xf64>, %arg1: tensor<?x1x?xf64>, %arg2: tensor<?x2xf64>, %arg3: tensor<2x?x1xf64>, %arg4: index, %arg5: index) -> (index, tensor<?x1x?x1xf64>) {
    %0 = affine.max #map()[%arg4, %arg5]
    %unpack = linalg.unpack %arg3 inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<2x?x1xf64> -> tensor<?x2xf64>
    %cast = tensor.cast %unpack : tensor<?x2xf64> to tensor<?x?xf64>
    %broadcasted = linalg.broadcast ins(%cast : tensor<?x?xf64>) outs(%arg1 : tensor<?x1x?xf64>) dimensions = [1]
    %broadcasted_0 = linalg.broadcast ins(%broadcasted : tensor<?x1x?xf64>) outs(%arg0 : tensor<?x1x?x1xf64>) dimensions = [3]
    return %0, %broadcasted_0 : index, tensor<?x1x?x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-num-rewrites=2 max-iterations=3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2888714129
// id: "b20adf2d2293"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InferStaticShapeOfOperands"
// function: "InferStaticShapeOfOperands"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InferStaticShapeOfOperands"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","tensor.empty"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f1(%arg0: index, %arg1: f64) -> tensor<f64> {
    %c3 = arith.constant 3 : index
    %0 = tensor.empty(%c3, %arg0) : tensor<?x2x?xf64>
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f64>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<?x2x?xf64>, tensor<2x2x1xf64>) outs(%cst_0 : tensor<f64>) {
    ^bb0(%in: f64, %in_1: f64, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<f64>
    return %1 : tensor<f64>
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
