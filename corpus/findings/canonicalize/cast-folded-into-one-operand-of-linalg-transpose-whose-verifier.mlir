// regionfuzz-fault: version=1
// fault: A cast is folded into one operand of a `linalg.transpose`, whose verifier wants equal static sizes. Also in `linalg-specialize-generic-ops`.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4121313148
// id: "2f60b156f2b5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=3})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 30
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op","scf.if","tensor.cast","tensor.dim","tensor.empty"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: i8, %arg2: i32, %arg3: tensor<?x?xi8>, %arg4: tensor<?x?xi8>, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: i1, %arg11: i8, %arg12: i8, %arg13: i8) -> i32 {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %transposed = linalg.transpose ins(%arg4 : tensor<?x?xi8>) outs(%arg3 : tensor<?x?xi8>) permutation = [1, 0]
    %cast = tensor.cast %arg0 : tensor<2x2xi8> to tensor<?x?xi8>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?xi8>) outs(%cast : tensor<?x?xi8>) permutation = [1, 0]
    %dim = tensor.dim %transposed_0, %c1 : tensor<?x?xi8>
    %0 = tensor.empty(%c2, %dim) : tensor<?x?xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%transposed_0 : tensor<?x?xi8>) outs(%0 : tensor<?x?xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg13 : i8
    } -> tensor<?x?xi8>
    %2 = tensor.empty(%arg5, %arg6) : tensor<?x?xi8>
    %3 = linalg.fill ins(%arg1 : i8) outs(%2 : tensor<?x?xi8>) -> tensor<?x?xi8>
    %mapped = linalg.map ins(%1 : tensor<?x?xi8>) outs(%3 : tensor<?x?xi8>)
      (%in: i8, %init: i8) {
        linalg.yield %arg11 : i8
      }
    %4 = scf.if %arg10 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      %5 = tensor.empty(%arg9, %arg8, %arg6, %arg7) : tensor<?x?x?x?xi8>
      %broadcasted = linalg.broadcast ins(%mapped : tensor<?x?xi8>) outs(%5 : tensor<?x?x?x?xi8>) dimensions = [2, 3]
      %cst = arith.constant dense<0> : tensor<2x2x2x2xi8>
      %cst_1 = arith.constant dense<0> : tensor<i8>
      %6 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%broadcasted, %cst : tensor<?x?x?x?xi8>, tensor<2x2x2x2xi8>) outs(%cst_1 : tensor<i8>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8):
        linalg.yield %arg12 : i8
      } -> tensor<i8>
      %extracted = tensor.extract %6[] : tensor<i8>
      %7 = arith.extsi %extracted : i8 to i32
      scf.yield %7 : i32
    }
    return %4 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2378167657
// id: "27f92e6a601a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false max-iterations=1 max-num-rewrites=3})"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xi8>, %arg1: index, %arg2: index, %arg3: tensor<?x?x?xi8>) -> tensor<?x?x?xi8> {
    %c1 = arith.constant 1 : index
    %transposed = linalg.transpose ins(%arg0 : tensor<?x?x?xi8>) outs(%arg3 : tensor<?x?x?xi8>) permutation = [2, 1, 0]
    %0 = tensor.empty(%arg1, %c1, %arg2) : tensor<?x?x?xi8>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?x?xi8>) outs(%0 : tensor<?x?x?xi8>) permutation = [1, 2, 0]
    return %transposed_0 : tensor<?x?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false max-iterations=1 max-num-rewrites=3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=1321225637
// id: "e4c02daefa37"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "mlir::linalg::specializeGenericOp"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d3, d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x?xi8>, %arg1: tensor<2x2x?x2xi8>) -> tensor<2x2x?x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2x?xi8>) outs(%arg1 : tensor<2x2x?x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<2x2x?x2xi8>
    return %0 : tensor<2x2x?x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=196148085
// id: "be3f01a748a8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=2 max-iterations=2})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op","tensor.cast","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<2xi32>, %arg2: tensor<?x?xi32>, %arg3: f64, %arg4: i32, %arg5: tensor<?x?x?xi32>, %arg6: index) -> (tensor<2xi32>, tensor<2x2x2xi32>) {
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<?x?xi32>) outs(%arg5 : tensor<?x?x?xi32>) dimensions = [0]
    %cast = tensor.cast %broadcasted : tensor<?x?x?xi32> to tensor<2x2x2xi32>
    %extracted_slice = tensor.extract_slice %arg1[0] [%arg6] [1] : tensor<2xi32> to tensor<?xi32>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %cast_0 = tensor.cast %cst : tensor<2xf64> to tensor<?xf64>
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg0, %extracted_slice : tensor<i32>, tensor<?xi32>) outs(%arg1, %cast_0 : tensor<2xi32>, tensor<?xf64>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32, %out_2: f64):
      linalg.yield %arg4, %arg3 : i32, f64
    } -> (tensor<2xi32>, tensor<?xf64>)
    return %0#0, %cast : tensor<2xi32>, tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=2 max-iterations=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=216059395
// id: "6f869c49cdbf"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=8 max-iterations=2})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "expected shape of input _ to match shape of output _"
// signature.context: ["a structured op","tensor.cast","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2xf32>, %arg3: tensor<2x2xf32>, %arg4: tensor<?xf32>, %arg5: f32, %arg6: f32, %arg7: tensor<?xf32>, %arg8: index, %arg9: index, %arg10: tensor<?xf32>, %arg11: f32, %arg12: index, %arg13: f32) -> tensor<?xf32> {
    %cast = tensor.cast %arg0 : tensor<2xf32> to tensor<?xf32>
    %mapped = linalg.map ins(%arg4, %cast : tensor<?xf32>, tensor<?xf32>) outs(%arg7 : tensor<?xf32>)
      (%in: f32, %in_2: f32, %init: f32) {
        linalg.yield %arg6 : f32
      }
    %0 = linalg.max ins(%mapped, %mapped : tensor<?xf32>, tensor<?xf32>) outs(%mapped : tensor<?xf32>) -> tensor<?xf32>
    %extracted_slice = tensor.extract_slice %arg1[0] [%arg9] [1] : tensor<2xf32> to tensor<?xf32>
    %cast_0 = tensor.cast %arg2 : tensor<2x2xf32> to tensor<?x?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "reduction"]} ins(%0, %extracted_slice, %cast_0 : tensor<?xf32>, tensor<?xf32>, tensor<?x?xf32>) outs(%0 : tensor<?xf32>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      linalg.yield %arg11 : f32
    } -> tensor<?xf32>
    %extracted_slice_1 = tensor.extract_slice %arg3[0, 0] [%arg8, %arg12] [1, 1] : tensor<2x2xf32> to tensor<?x?xf32>
    %2 = linalg.generic {indexing_maps = [#map1, #map2, #map], iterator_types = ["parallel", "reduction"]} ins(%1, %extracted_slice_1 : tensor<?xf32>, tensor<?x?xf32>) outs(%arg10 : tensor<?xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      linalg.yield %arg5 : f32
    } -> tensor<?xf32>
    return %2 : tensor<?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=8 max-iterations=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=34179676
// id: "ac720278957a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{max-iterations=8 max-num-rewrites=1})"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "expected shape of input _ to match shape of output _"
// signature.context: ["a structured op","affine.for","tensor.cast","tensor.empty","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1x2xi32>, %arg3: index, %arg4: i64, %arg5: tensor<?xi64>, %arg6: tensor<?xi64>, %arg7: tensor<?x2xi32>) -> tensor<?xi64> {
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%arg3, %arg3, 2] [1, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %cast = tensor.cast %arg1 : tensor<1xi32> to tensor<?xi32>
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%extracted_slice, %arg7 : tensor<?x?x2xi32>, tensor<?x2xi32>) outs(%cast : tensor<?xi32>) -> tensor<?xi32>
    %extracted_slice_0 = tensor.extract_slice %arg2[0, 0] [%arg3, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
    %1 = linalg.vecmat ins(%0, %extracted_slice_0 : tensor<?xi32>, tensor<?x2xi32>) outs(%arg6 : tensor<?xi64>) -> tensor<?xi64>
    %2 = affine.for %arg8 = 2 to 3 iter_args(%arg9 = %1) -> (tensor<?xi64>) {
      affine.yield %arg5 : tensor<?xi64>
    }
    %3 = tensor.empty(%c2) : tensor<?xi64>
    %mapped = linalg.map ins(%2 : tensor<?xi64>) outs(%3 : tensor<?xi64>)
      (%in: i64, %init: i64) {
        linalg.yield %arg4 : i64
      }
    return %mapped : tensor<?xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-iterations=8 max-num-rewrites=1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=471905409
// id: "5e14b5c529ac"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=1})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 31
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "init dimensions [_] does not match input dimensions after reduction [_]"
// signature.context: ["a structured op","scf.if","tensor.cast","tensor.extract_slice","tensor.pad"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
module {
  func.func private @opaque0(f64)
  func.func @f1(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xf64>, %arg4: f64, %arg5: i32, %arg6: f64, %arg7: tensor<?xf64>, %arg8: i32, %arg9: i1, %arg10: vector<2xi32>, %arg11: i32, %arg12: i32, %arg13: tensor<?x?xi32>, %arg14: tensor<?x2x2x2xi32>, %arg15: index) -> tensor<2xi32> {
    %cast = tensor.cast %arg14 : tensor<?x2x2x2xi32> to tensor<?x?x?x?xi32>
    %reduced = linalg.reduce ins(%cast : tensor<?x?x?x?xi32>) outs(%arg13 : tensor<?x?xi32>) dimensions = [1, 3]
      (%in: i32, %init: i32) {
        linalg.yield %arg12 : i32
      }
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg15, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["parallel", "reduction"]} ins(%reduced, %extracted_slice, %arg1 : tensor<?x?xi32>, tensor<?x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg11 : i32
    } -> tensor<2xi32>
    %1 = scf.if %arg9 -> (i32) {
      %cst = arith.constant 1.000000e+00 : f64
      %padded = tensor.pad %arg3 low[0] high[1] {
      ^bb0(%arg16: index):
        tensor.yield %cst : f64
      } : tensor<2xf64> to tensor<3xf64>
      %2:2 = scf.if %arg9 -> (i32, i32) {
        %3 = vector.multi_reduction <add>, %arg10, %arg5 [0] : vector<2xi32> to i32
        scf.yield %3, %3 : i32, i32
      } else {
        %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf64>
        %cst_1 = arith.constant dense<0.000000e+00> : tensor<f64>
        %3 = linalg.generic {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction"]} ins(%padded, %cst_0 : tensor<3xf64>, tensor<3xf64>) outs(%cst_1 : tensor<f64>) {
        ^bb0(%in: f64, %in_2: f64, %out: f64):
          linalg.yield %arg4 : f64
        } -> tensor<f64>
        %extracted = tensor.extract %3[] : tensor<f64>
        func.call @opaque0(%extracted) : (f64) -> ()
        scf.yield %arg8, %arg8 : i32, i32
      }
      scf.yield %2#1 : i32
    } else {
      %cst = arith.constant dense<1.000000e+00> : tensor<1xf64>
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<f64>
      %2 = linalg.generic {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction"]} ins(%arg7, %cst : tensor<?xf64>, tensor<1xf64>) outs(%cst_0 : tensor<f64>) {
      ^bb0(%in: f64, %in_1: f64, %out: f64):
        linalg.yield %arg6 : f64
      } -> tensor<f64>
      %extracted = tensor.extract %2[] : tensor<f64>
      func.call @opaque0(%extracted) : (f64) -> ()
      scf.yield %arg5 : i32
    }
    return %0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false max-num-rewrites=1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2983872378
// id: "6c968679ea34"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_consumer"
// function: "tileAndFuseConsumerOfSlicesImpl"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_consumer"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op","linalg.pack","tensor.cast"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<?x2xi32>, %arg3: index) -> tensor<?x2xi32> {
    %cast = tensor.cast %arg0 : tensor<2x2xi32> to tensor<2x?xi32>
    %pack = linalg.pack %arg1 inner_dims_pos = [0] inner_tiles = [%arg3] into %cast {regionfuzz.target} : tensor<2xi32> -> tensor<2x?xi32>
    %transposed = linalg.transpose ins(%pack : tensor<2x?xi32>) outs(%arg2 : tensor<?x2xi32>) permutation = [1, 0]  {regionfuzz.target2}
    return %transposed : tensor<?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%loops) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
