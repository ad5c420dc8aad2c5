// regionfuzz-fault: version=1
// fault: An operand whose map is no plain dimension is padded to a size that does not fit it.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1591595619
// id: "6bd296c36c66"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: f64, %arg1: tensor<3x3x2xf64>) -> tensor<3x3x2xf64> {
    %cst = arith.constant dense<5> : tensor<3x3x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst : tensor<3x3x2xi32>) outs(%arg1 : tensor<3x3x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: f64):
      linalg.yield %arg0 : f64
    } -> tensor<3x3x2xf64>
    return %0 : tensor<3x3x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {copy_back_op = "none", padding_dimensions = [0, 1], padding_values = [0 : i32, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1232899671
// id: "7c6d64b48338"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x1xi64>, %arg1: tensor<2x1x1x1x1xi64>, %arg2: i64) -> tensor<2x1x1x1x1xi64> {
    %0 = linalg.pooling_ndhwc_max {dilations = dense<[1, 2, 3]> : tensor<3xi64>, regionfuzz.target, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg1, %arg0 : tensor<2x1x1x1x1xi64>, tensor<1x1x1xi64>) outs(%arg1 : tensor<2x1x1x1x1xi64>) -> tensor<2x1x1x1x1xi64>
    return %0 : tensor<2x1x1x1x1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ndhwc_max"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1, 1] {copy_back_op = "linalg.copy", padding_dimensions = [0, 2, 3, 4], padding_values = [0, 0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2584873167
// id: "1cb70762c7f3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "unexpected result less than _ at expression #_ in _ -> _"
// signature.context: ["a structured op"]
// signature.conditions: ["a negative number"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: i32, %arg1: tensor<1xi32>) {
    %cst = arith.constant dense<-3> : tensor<1xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst : tensor<1xi32>) outs(%arg1 : tensor<1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg0 : i32
    } -> tensor<1xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {nofold_flags = [1, 1], padding_dimensions = [0], padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2654400905
// id: "5b3f3f7d7427"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","tensor.cast"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1xi16>, %arg1: i16, %arg2: tensor<1xi16>) -> tensor<1xi16> {
    %cast = tensor.cast %arg0 : tensor<1xi16> to tensor<?xi16>
    %cst = arith.constant dense<5> : tensor<1xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cast, %cst : tensor<?xi16>, tensor<1xi16>) outs(%arg2 : tensor<1xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<1xi16>
    return %0 : tensor<1xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "none", nofold_flags = [1, 1, 1], padding_dimensions = [0], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=762426947
// id: "2e0f2e217142"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op","tensor.cast"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d5, d6, d3 * 2, d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<1x2x2x2x2xi8>, %arg1: tensor<2x1x2x1xi8>, %arg2: i8, %arg3: tensor<2x?x2x2xi8>) -> tensor<2x1x2x1xi8> {
    %cast = tensor.cast %arg0 : tensor<1x2x2x2x2xi8> to tensor<1x2x2x?x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%cast, %arg3 : tensor<1x2x2x?x2xi8>, tensor<2x?x2x2xi8>) outs(%arg1 : tensor<2x1x2x1xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x1x2x1xi8>
    return %0 : tensor<2x1x2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1, 1], padding_dimensions = [0, 2, 3, 4], padding_values = [0 : i8, 0 : i8, 0 : i8]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=89911178
// id: "27ddfc5feebf"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5, 2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x2x3x2x2xf32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<2x1x1x2x2xf32>) -> tensor<2x1x1x2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x3x2x2xf32>, tensor<2x2x1xf32>) outs(%arg2 : tensor<2x1x1x2x2xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.minimumf %out, %in : f32
      linalg.yield %1 : f32
    } -> tensor<2x1x1x2x2xf32>
    return %0 : tensor<2x1x1x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2, 1, 1, 1] {nofold_flags = [1, 1, 1], padding_dimensions = [1, 2, 4, 6], padding_values = [0.000000e+00 : f32, 0.000000e+00 : f32, 0.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %padded by tile_sizes = [0, 0, 0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1906774506
// id: "7a15960e405e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "unexpected result less than _ at expression #_ in _ -> _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 1)>
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2x2xf64>, %arg2: tensor<2x2xf64>, %arg3: f64) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<2x2xf64>, tensor<2xf64>) outs(%arg2 : tensor<2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4, 1] {padding_dimensions = [0, 1], padding_values = [0.000000e+00, 0.000000e+00, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3424600141
// id: "6eac638519d7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3 + d5, d4)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>, affine_ma`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3 + d5, d4)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>, affine_ma`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic","tensor.cast"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3 + d5, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: tensor<2x2x2x1x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x1x2xi16>}, %arg3: i16 {regionfuzz.value = 5 : i16}) -> tensor<2x2x2x1x2xi16> {
    %cast = tensor.cast %arg0 : tensor<2x2x2x2x2xi16> to tensor<?x2x2x?x2xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%cast, %arg1 : tensor<?x2x2x?x2xi16>, tensor<2xi16>) outs(%arg2 : tensor<2x2x2x1x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg3 : i16
    } -> tensor<2x2x2x1x2xi16>
    return %0 : tensor<2x2x2x1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1] {copy_back_op = "linalg.copy", padding_dimensions = [1, 3, 4], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2439849752
// id: "593db36df544"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg3, %arg2, %arg0, %c1_`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_7 = tensor.extract_slice %arg3[0, 0, %arg5, 0] [%dim_2, 2, 4, %6] [1, 1, 1, 1] : tensor<?x2x4x4xi8> to tensor<?x2x4x?xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 8 : i32}, %arg1: tensor<2x2x4x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x4x2xi32>}, %arg2: tensor<2x2x1x?xi8> {regionfuzz.value = dense<0> : tensor<2x2x1x2xi8>}, %arg3: tensor<?x2x4x4xi8> {regionfuzz.value = dense<0> : tensor<2x2x4x4xi8>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x4x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg3, %arg2, %arg0, %c1_i32 : tensor<?x2x4x4xi8>, tensor<2x2x1x?xi8>, i32, i32) outs(%arg1 : tensor<2x2x4x2xi32>) -> tensor<2x2x4x2xi32>
    return %0 : tensor<2x2x4x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [4] {padding_dimensions = [3], padding_values = [0 : i8, 0 : i8, 0 : i32, 0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %padded tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3620509300
// id: "7316c4512794"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad: mlir::tensor::createPadHighOp"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.code: "mlir::tensor::createPadHighOp"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: tensor<?x?xi32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : i32) outs(%arg2 : tensor<?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 {nofold_flags = [1, 1], padding_dimensions = [0, 1], padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3771210553
// id: "6d04d9a25919"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::tensor::createPadHighOp"
// source: "Utils.cpp (MLIRTensorUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["a structured op"]
// signature.conditions: ["a negative number"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1x2x2xi16>) -> tensor<1xi16> {
    %cst = arith.constant dense<0> : tensor<2x2xi16>
    %cst_0 = arith.constant dense<-1> : tensor<1xi16>
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %cst : tensor<1x2x2xi16>, tensor<2x2xi16>) outs(%cst_0 : tensor<1xi16>) -> tensor<1xi16>
    return %0 : tensor<1xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.contract"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "none", padding_dimensions = [0], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1016011225
// id: "33ab4b70f0b4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0 * 2, d1)>, affine_map<(d0, d1) ->`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%3 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0 * 2, d1)>, affine_map<(d0, d1) ->`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0 * 2, d1)>
module {
  func.func @f0(%arg0: tensor<f64> {regionfuzz.value = dense<1.000000e+00> : tensor<f64>}, %arg1: tensor<3x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf64>}, %arg2: f64 {regionfuzz.value = 0.000000e+00 : f64}, %arg3: tensor<3x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf64>}, %arg4: tensor<5x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01]]> : tensor<5x2xf64>}) -> tensor<3x?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0, %arg4 : tensor<3x?xf64>, tensor<f64>, tensor<5x?xf64>) outs(%arg3 : tensor<3x?xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg2 : f64
    } -> tensor<3x?xf64>
    return %0 : tensor<3x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "linalg.copy", nofold_flags = [1, 1, 1, 1], padding_dimensions = [0], padding_values = [0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3689524012
// id: "bce27bd81caa"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 1]> : tensor<3xi64>, regionfuzz.target, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%arg0`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 1]> : tensor<3xi64>, regionfuzz.target, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%arg0`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<1x2x6x1x?xf32> {regionfuzz.value = dense<[[[[[1.000000e+00]], [[2.000000e+00]], [[3.000000e+00]], [[4.000000e+00]], [[5.000000e+00]], [[6.000000e+00]]], [[[7.000000e+00]], [[8.000000e+00]], [[9.000000e+00]], [[1.000000e+01]], [[1.100000e+01]], [[1.200000e+01]]]]]> : tensor<1x2x6x1x1xf32>}, %arg1: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg2: tensor<1x?x5x1x1xf32> {regionfuzz.value = dense<[[[[[1.000000e+00]], [[2.000000e+00]], [[3.000000e+00]], [[4.000000e+00]], [[5.000000e+00]]]]]> : tensor<1x1x5x1x1xf32>}, %arg3: tensor<1x?x?x1xf32> {regionfuzz.value = dense<[[[[1.000000e+00]], [[2.000000e+00]]]]> : tensor<1x2x1x1xf32>}) -> tensor<1x?x5x1x1xf32> {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 1]> : tensor<3xi64>, regionfuzz.target, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%arg0, %arg3 : tensor<1x2x6x1x?xf32>, tensor<1x?x?x1xf32>) outs(%arg2 : tensor<1x?x5x1x1xf32>) -> tensor<1x?x5x1x1xf32>
    return %0 : tensor<1x?x5x1x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_3d_ndhwc_dhwc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1] {copy_back_op = "linalg.copy", padding_dimensions = [0, 2, 3], padding_values = [0.000000e+00 : f32, 0.000000e+00 : f32, 0.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2905633173
// id: "eb9a5c342a1f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pad"
// function: "mlir::linalg::rewriteAsPaddedOp"
// source: "Padding.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.conv_1d {regionfuzz.target} ins(%cst, %cast : tensor<8xi16>, tensor<?xi16>) outs(%cst_0 : tensor<7xf32>) -> tensor<7xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.conv_1d {regionfuzz.target} ins(%cst, %cast : tensor<8xi16>, tensor<?xi16>) outs(%padded : tensor<8xf32>) -> tensor<8xf32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pad"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a convolution","tensor.cast"]
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: f32 {regionfuzz.value = 1.000000e+00 : f32}) -> tensor<7xf32> {
    %cst = arith.constant dense<0> : tensor<8xi16>
    %cast = tensor.cast %arg0 : tensor<2xi16> to tensor<?xi16>
    %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : tensor<7xf32>
    %0 = linalg.conv_1d {regionfuzz.target} ins(%cst, %cast : tensor<8xi16>, tensor<?xi16>) outs(%cst_0 : tensor<7xf32>) -> tensor<7xf32>
    return %0 : tensor<7xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "none", padding_dimensions = [0], padding_values = [0 : i16, 0 : i16, 0.000000e+00 : f32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
