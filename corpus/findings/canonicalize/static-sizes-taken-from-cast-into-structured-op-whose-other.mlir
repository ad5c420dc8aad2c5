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

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=590378696
// id: "0d276ea06a7c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "InferStaticShapeOfOperands"
// function: "InferStaticShapeOfOperands"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InferStaticShapeOfOperands"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.cast","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f1(%arg0: tensor<2x1xi32>, %arg1: index, %arg2: index, %arg3: i32, %arg4: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cast = tensor.cast %arg0 : tensor<2x1xi32> to tensor<2x?xi32>
    %cast_0 = tensor.cast %cast : tensor<2x?xi32> to tensor<?x?xi32>
    %extracted_slice = tensor.extract_slice %cast_0[%arg1, %c0] [%c2, %arg2] [%c1, 1] : tensor<?x?xi32> to tensor<?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg4, %cast_0 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%extracted_slice : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2181779965
// id: "f3323037ebaa"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.cast","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xf32>, %arg1: tensor<1x1xf32>, %arg2: tensor<1x2xf32>, %arg3: index) -> tensor<1x?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, %arg3] [1, 1] : tensor<2x1xf32> to tensor<2x?xf32>
    %cast = tensor.cast %arg1 : tensor<1x1xf32> to tensor<1x?xf32>
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg2, %extracted_slice : tensor<1x2xf32>, tensor<2x?xf32>) outs(%cast : tensor<1x?xf32>) -> tensor<1x?xf32>
    return %0 : tensor<1x?xf32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3470084190
// id: "769d762aa383"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "unexpected result less than _ at expression #_ in _ -> _"
// signature.context: ["a structured op","scf.for","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1x2x2x1x1xi32>, %arg2: tensor<1x2x2x1x1xi32>, %arg3: i32, %arg4: tensor<1x?x2x2x1xi32>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg5 = %c0_0 to %c6 step %c1 iter_args(%arg6 = %arg1) -> (tensor<1x2x2x1x1xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, 1, %c0] [1, 1, 1] : tensor<1x1x2xi32> to tensor<1x1x?xi32>
      %1 = linalg.pooling_ndhwc_sum {dilations = dense<[1, 2, 3]> : tensor<3xi64>, strides = dense<[1, 1, 2]> : tensor<3xi64>} ins(%arg4, %extracted_slice : tensor<1x?x2x2x1xi32>, tensor<1x1x?xi32>) outs(%arg2 : tensor<1x2x2x1x1xi32>) -> tensor<1x2x2x1x1xi32>
      func.call @observe() : () -> ()
      %2 = arith.subi %arg6, %1 : tensor<1x2x2x1x1xi32>
      scf.yield %2 : tensor<1x2x2x1x1xi32>
    }
    return
  }
  func.func private @observe()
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1290166603
// id: "abca77715d69"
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
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x2x2xi32>, %arg1: tensor<1x2xi32>, %arg2: i32) -> tensor<?x?x?x?xi32> {
    %cast = tensor.cast %arg0 : tensor<1x2x2x2xi32> to tensor<?x?x?x?xi32>
    %cast_0 = tensor.cast %arg1 : tensor<1x2xi32> to tensor<?x?xi32>
    %0 = linalg.pooling_nhwc_min {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cast, %cast_0 : tensor<?x?x?x?xi32>, tensor<?x?xi32>) outs(%cast : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return %0 : tensor<?x?x?x?xi32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3378728675
// id: "fca7232ed872"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "source/destination shapes are incompatible"
// signature.context: ["bufferization.materialize_in_destination","tensor.empty"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: tensor<2x2x2xf32>) -> tensor<?x?x?xf32> {
    %c0 = arith.constant 0 : index
    %0 = tensor.empty(%arg1, %arg0, %c0) : tensor<?x?x?xf32>
    %1 = bufferization.materialize_in_destination %arg2 in %0 : (tensor<2x2x2xf32>, tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    return %1 : tensor<?x?x?xf32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2526381125
// id: "fb2f04629141"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "TensorCastExtractSlice"
// function: "TensorCastExtractSlice"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TensorCastExtractSlice"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a nested region","a structured op","tensor.cast","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: tensor<2x2x2x2x2xi16>, %arg2: tensor<2x2x2x1x2xi16>, %arg3: tensor<2x2x2x2x1xi16>, %arg4: tensor<?x?x?x?x?xi16>, %arg5: tensor<?x?x?x?x?xi16>, %arg6: index, %arg7: index, %arg8: index) -> tensor<?x?x?x?x?xi16> {
    %extracted_slice = tensor.extract_slice %arg3[0, 0, 0, 0, 0] [%arg8, %arg8, %arg7, %arg8, %arg6] [1, 1, 1, 1, 1] : tensor<2x2x2x2x1xi16> to tensor<?x?x?x?x?xi16>
    %cast = tensor.cast %arg2 : tensor<2x2x2x1x2xi16> to tensor<?x2x?x?x?xi16>
    %0 = linalg.batch_mmt4d ins(%extracted_slice, %cast : tensor<?x?x?x?x?xi16>, tensor<?x2x?x?x?xi16>) outs(%extracted_slice : tensor<?x?x?x?x?xi16>) -> tensor<?x?x?x?x?xi16>
    %1 = scf.if %arg0 -> (tensor<?x?x?x?x?xi16>) {
      scf.yield %0 : tensor<?x?x?x?x?xi16>
    } else {
      scf.yield %arg4 : tensor<?x?x?x?x?xi16>
    }
    %cast_0 = tensor.cast %arg1 : tensor<2x2x2x2x2xi16> to tensor<?x?x?x?x?xi16>
    %cast_1 = tensor.cast %arg2 : tensor<2x2x2x1x2xi16> to tensor<?x2x?x?x?xi16>
    %2 = linalg.batch_mmt4d ins(%arg5, %cast_1 : tensor<?x?x?x?x?xi16>, tensor<?x2x?x?x?xi16>) outs(%cast_0 : tensor<?x?x?x?x?xi16>) -> tensor<?x?x?x?x?xi16>
    return %2 : tensor<?x?x?x?x?xi16>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2567090166
// id: "becb27fd895f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
module {
  func.func @f3(%arg0: tensor<i32>, %arg1: tensor<2x4xi32>, %arg2: tensor<?xi32>, %arg3: tensor<?xi32>, %arg4: i32, %arg5: i32, %arg6: i32) -> tensor<i32> {
    %cst = arith.constant dense<0> : tensor<4xi32>
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg1 : tensor<2x4xi32>) outs(%arg2, %arg3 : tensor<?xi32>, tensor<?xi32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %arg5, %arg4 : i32, i32
    } -> (tensor<?xi32>, tensor<?xi32>)
    %1 = linalg.generic {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction"]} ins(%0#1, %cst : tensor<?xi32>, tensor<4xi32>) outs(%arg0 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg6 : i32
    } -> tensor<i32>
    return %1 : tensor<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=687275336
// id: "9e1042acdad1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{max-num-rewrites=2})"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 35
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "init dimensions [_] does not match input dimensions after reduction [_]"
// signature.context: ["a nested region","a structured op","scf.for","tensor.cast","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<?x?x?x?xf32>, %arg3: tensor<?x?x?x?xf32>, %arg4: f32, %arg5: f32, %arg6: f32, %arg7: f32, %arg8: f32, %arg9: f32, %arg10: tensor<?x?x?x?xf32>, %arg11: f32, %arg12: f32, %arg13: tensor<?x?x?x?xf32>, %arg14: index, %arg15: index) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%arg15, %arg14, 2, %arg14] [1, 1, 1, 1] : tensor<2x2x2x2xf32> to tensor<?x?x2x?xf32>
    %cast = tensor.cast %arg1 : tensor<2xf32> to tensor<?xf32>
    %cast_0 = tensor.cast %extracted_slice : tensor<?x?x2x?xf32> to tensor<?x?x2x2xf32>
    %cast_1 = tensor.cast %arg1 : tensor<2xf32> to tensor<?xf32>
    %reduced = linalg.reduce ins(%arg2 : tensor<?x?x?x?xf32>) outs(%cast_1 : tensor<?xf32>) dimensions = [1, 2, 3]
      (%in: f32, %init: f32) {
        linalg.yield %arg12 : f32
      }
    %cast_2 = tensor.cast %arg1 : tensor<2xf32> to tensor<?xf32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c2_3 = arith.constant 2 : index
    %0 = scf.for %arg16 = %c0 to %c2 step %c2_3 iter_args(%arg17 = %cast_1) -> (tensor<?xf32>) {
      %reduced_12 = linalg.reduce ins(%arg2 : tensor<?x?x?x?xf32>) outs(%cast_2 : tensor<?xf32>) dimensions = [1, 2, 3]
        (%in: f32, %init: f32) {
          linalg.yield %arg11 : f32
        }
      scf.yield %reduced_12 : tensor<?xf32>
    }
    %cast_4 = tensor.cast %arg1 : tensor<2xf32> to tensor<?xf32>
    %reduced_5 = linalg.reduce ins(%arg10 : tensor<?x?x?x?xf32>) outs(%cast_4 : tensor<?xf32>) dimensions = [1, 2, 3]
      (%in: f32, %init: f32) {
        linalg.yield %arg9 : f32
      }
    %reduced_6 = linalg.reduce ins(%arg10 : tensor<?x?x?x?xf32>) outs(%reduced_5 : tensor<?xf32>) dimensions = [1, 2, 3]
      (%in: f32, %init: f32) {
        linalg.yield %arg5 : f32
      }
    %reduced_7 = linalg.reduce ins(%arg13 : tensor<?x?x?x?xf32>) outs(%cast : tensor<?xf32>) dimensions = [1, 2, 3]
      (%in: f32, %init: f32) {
        linalg.yield %arg4 : f32
      }
    %reduced_8 = linalg.reduce ins(%arg3 : tensor<?x?x?x?xf32>) outs(%reduced : tensor<?xf32>) dimensions = [1, 2, 3]
      (%in: f32, %init: f32) {
        linalg.yield %arg8 : f32
      }
    %reduced_9 = linalg.reduce ins(%arg3 : tensor<?x?x?x?xf32>) outs(%reduced_8 : tensor<?xf32>) dimensions = [1, 2, 3]
      (%in: f32, %init: f32) {
        linalg.yield %arg7 : f32
      }
    %cast_10 = tensor.cast %cast_0 : tensor<?x?x2x2xf32> to tensor<?x?x?x?xf32>
    %c0_11 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg16 = %c0_11 to %c3 step %c1 iter_args(%arg17 = %reduced) -> (tensor<?xf32>) {
      %reduced_12 = linalg.reduce ins(%cast_10 : tensor<?x?x?x?xf32>) outs(%reduced : tensor<?xf32>) dimensions = [1, 2, 3]
        (%in: f32, %init: f32) {
          linalg.yield %arg6 : f32
        }
      scf.yield %reduced_12 : tensor<?xf32>
    }
    return %1, %reduced_9, %reduced_7, %reduced_6, %0 : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>, tensor<?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-num-rewrites=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
