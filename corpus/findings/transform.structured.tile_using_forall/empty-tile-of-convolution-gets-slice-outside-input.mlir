// regionfuzz-fault: version=1
// fault: An empty tile of a convolution gets a slice outside its input.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=675407111
// id: "85950767690d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "mlir::linalg::splitOp"
// source: "Split.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x?xf32>) -> tensor<2x2x2xf32> {
    %idx7 = index.constant 7
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%idx7, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to tensor<?x2x2xf32>
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%extracted_slice, %arg2 : tensor<?x2x2xf32>, tensor<2x2x?xf32>) outs(%arg1 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4156345833
// id: "369dde05efee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%1 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : ten`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, 0, %arg5, 0] [1, 2, %7, %9] [1, 1, 1, 1] : tensor<1x2x2x2xf64> to tensor<1x2x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","tensor.empty"]
module {
  func.func @f0(%arg0: tensor<1x2x2x2xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]]> : tensor<1x2x2x2xf64>}, %arg1: tensor<2x1x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]]> : tensor<2x1x2xf64>}, %arg2: index {regionfuzz.value = 6 : index}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: f64 {regionfuzz.value = 1.250000e+00 : f64}) -> tensor<1x2x?x?xf64> {
    %0 = tensor.empty(%arg2, %arg3) : tensor<1x2x?x?xf64>
    %1 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x2x2x2xf64>, tensor<2x1x2xf64>) outs(%0 : tensor<1x2x?x?xf64>) -> tensor<1x2x?x?xf64>
    return %1 : tensor<1x2x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nchw_chw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3288028604
// id: "55d06c726d09"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.pooling_nhwc_min'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 2 of 'linalg.pooling_nhwc_min'"
// firstDifference.actual: "2147483647"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","tensor.cast"]
module {
  func.func @f0(%arg0: tensor<2x3x3x2xi32> {regionfuzz.value = dense<1> : tensor<2x3x3x2xi32>}, %arg1: tensor<2x3x3x2xi32> {regionfuzz.value = dense<1> : tensor<2x3x3x2xi32>}, %arg2: tensor<1x?xi32> {regionfuzz.value = dense<1> : tensor<1x1xi32>}) -> tensor<2x3x3x2xi32> {
    %cast = tensor.cast %arg0 : tensor<2x3x3x2xi32> to tensor<?x?x3x2xi32>
    %0 = linalg.pooling_nhwc_min {dilations = dense<2> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%cast, %arg2 : tensor<?x?x3x2xi32>, tensor<1x?xi32>) outs(%arg1 : tensor<2x3x3x2xi32>) -> tensor<2x3x3x2xi32>
    return %0 : tensor<2x3x3x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// id: "980b86ab840f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.conv_3d'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 2 of 'linalg.conv_3d'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<1x?x2xi32> {regionfuzz.value = dense<1> : tensor<1x1x2xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<1> : tensor<1x1x1xi32>}, %arg2: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<4x4x2xi32>}, %arg3: i32 {regionfuzz.value = 3 : i32}) {
    %0 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %arg1 : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3161201282
// id: "7bc7b3ca02a8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`linalg.conv_3d {regionfuzz.target} ins(%arg2, %arg0 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, memref<2x2x1xi32>) outs(%arg1 : memref<?x?x2xi32, strid`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview = memref.subview %arg2[0, 0, %arg4] [%2, %3, 2] [1, 1, 1] : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>> to memref<?x?x2xi32, strided<[40, 5, 1], `"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: memref<2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1xi32>}, %arg1: memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>> {regionfuzz.layout = strided<[24, 4, 1], offset: 48>, regionfuzz.value = dense<> : tensor<0x2x2xi32>}, %arg2: memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>> {regionfuzz.layout = strided<[40, 5, 1], offset: 1>, regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) {
    linalg.conv_3d {regionfuzz.target} ins(%arg2, %arg0 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, memref<2x2x1xi32>) outs(%arg1 : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4065736015
// id: "9a9b00b1b1df"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : memref<1x1x1x2xi32>, m`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview = memref.subview %arg2[0, 0, 0, %arg4] [1, 1, 1, %4] [1, 1, 1, 1] : memref<1x1x1x2xi32> to memref<1x1x1x?xi32, strided<[2, 2, 2, 1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution"]
module {
  func.func @f19(%arg0: memref<1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1x1xi32>}, %arg1: memref<2x1x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x1x2xi32>}, %arg2: memref<1x1x1x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x2xi32>}, %arg3: i32 {regionfuzz.value = 0 : i32}) {
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : memref<1x1x1x2xi32>, memref<2x1x1x2xi32>) outs(%arg0 : memref<1x2x1x1xi32>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 3, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// id: "ef886af46f22"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %cast : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg1 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg2[0, %8, 0] [2, %9, 2] [1, 1, 1] : tensor<?x?x2xi32> to tensor<2x?x2xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","tensor.cast"]
module {
  func.func @f0(%arg0: tensor<2x2x1xi32> {regionfuzz.value = dense<1> : tensor<2x2x1xi32>}, %arg1: tensor<1x?x2xi32> {regionfuzz.value = dense<1> : tensor<1x1x2xi32>}, %arg2: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<5x2x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<1x?x2xi32> {
    %cast = tensor.cast %arg0 : tensor<2x2x1xi32> to tensor<?x?x?xi32>
    %0 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %cast : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg1 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    return %0 : tensor<1x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 3, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1853381880
// id: "2033e40fe808"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, regionfuzz.target2, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg4 : tensor<2x`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, %arg6, 0] [2, %12, 4] [1, 1, 1] : tensor<2x4x4xf32> to tensor<2x?x4xf32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x4x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]]> : tensor<2x4x4xf32>}, %arg1: tensor<2x2x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]> : tensor<2x2x4xf32>}, %arg2: tensor<2x4xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf32>}, %arg3: f32 {regionfuzz.value = 1.250000e+00 : f32}, %arg4: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]]> : tensor<3x4xf32>}, %arg5: f32 {regionfuzz.value = 2.750000e+00 : f32}) -> tensor<2x4xf32> {
    %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, regionfuzz.target2, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg4 : tensor<2x4x4xf32>, tensor<?x?xf32>) outs(%arg1 : tensor<2x2x4xf32>) -> tensor<2x2x4xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "parallel", "parallel"]} ins(%0, %0 : tensor<2x2x4xf32>, tensor<2x2x4xf32>) outs(%arg2 : tensor<2x4xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg3 : f32
    } -> tensor<2x4xf32>
    return %1 : tensor<2x4xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.depthwise_conv_1d_nwc_wc"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1852982199
// id: "c97dafc2fbe9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg5, %extracted_slice`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_3 = tensor.extract_slice %arg5[0, 0, %arg7, 0, 0] [%dim, %10, %11, %dim_0, 2] [1, 1, 1, 1, 1] : tensor<?x2x2x?x2xi8> to tensor<?x?x?x?x2xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<2x2x1x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x1x2x2xi8>}, %arg1: i32 {regionfuzz.value = 4 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: tensor<?x2x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x1x2x2xi32>}, %arg5: tensor<?x2x2x?x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi8>}, %arg6: i32 {regionfuzz.value = 1 : i32}) -> tensor<?x2x1x2x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, 0] [2, 2, %arg3, 2, 2] [1, 1, 1, 1, 1] : tensor<2x2x1x2x2xi8> to tensor<2x2x?x2x2xi8>
    %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg5, %extracted_slice, %arg1, %arg2 : tensor<?x2x2x?x2xi8>, tensor<2x2x?x2x2xi8>, i32, i32) outs(%arg4 : tensor<?x2x1x2x2xi32>) -> tensor<?x2x1x2x2xi32>
    return %0 : tensor<?x2x1x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nhwgc_gfhwc_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 3, 0, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1699316869
// id: "43ff0b02c649"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_2d {regionfuzz.target2} ins(%arg0, %cst : tensor<2x4xf64>, tensor<1x3xf64>) outs(%cst_0 : tensor<2x2xf64>) -> tensor<2x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, %arg2] [2, %10] [1, 1] : tensor<2x4xf64> to tensor<2x?xf64>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.broadcast"]
module {
  func.func @f0(%arg0: tensor<2x4xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf64>}, %arg1: f64 {regionfuzz.value = -7.500000e-01 : f64}) -> tensor<2x4x2xf64> {
    %cst = arith.constant dense<1.000000e+00> : tensor<1x3xf64>
    %cst_0 = arith.constant dense<5.000000e+00> : tensor<2x2xf64>
    %0 = linalg.conv_2d {regionfuzz.target2} ins(%arg0, %cst : tensor<2x4xf64>, tensor<1x3xf64>) outs(%cst_0 : tensor<2x2xf64>) -> tensor<2x2xf64>
    %cst_1 = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]> : tensor<2x4x2xf64>
    %broadcasted = linalg.broadcast ins(%0 : tensor<2x2xf64>) outs(%cst_1 : tensor<2x4x2xf64>) dimensions = [1]  {regionfuzz.target}
    return %broadcasted : tensor<2x4x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.conv_2d"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2101943155
// id: "46c76c2d3f1f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[2, 1, 2]> : tensor<3xi64>, regionfuzz.target, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg5, %subview : m`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview_13 = memref.subview %arg5[0, 0, 0, 0, %16] [%dim, %dim_2, 1, %15, %18] [1, 1, 1, 1, 1] : memref<?x?x?x?x3xi16, strided<[48, 12, 6, 3, 1], offset: 48>> `"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<7x2x1x2x2xi16> {regionfuzz.value = dense<0> : tensor<7x2x1x2x2xi16>}, %arg1: memref<2x7x1x1x1xi16> {regionfuzz.value = dense<0> : tensor<2x7x1x1x1xi16>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 7 : index}, %arg4: i16 {regionfuzz.value = 1 : i16}, %arg5: memref<?x?x?x?x3xi16, strided<[48, 12, 6, 3, 1], offset: 48>> {regionfuzz.value = dense<0> : tensor<2x2x2x2x3xi16>}, %arg6: index {regionfuzz.value = 2 : index}) {
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %subview = memref.subview %arg0[0, 0, 0, 0, 0] [%c7, 2, %c1, %arg6, %arg6] [1, 1, 1, 1, 1] : memref<7x2x1x2x2xi16> to memref<?x2x?x?x?xi16, strided<[8, 4, 4, 2, 1]>>
    %subview_0 = memref.subview %arg1[0, 0, 0, 0, 0] [%arg6, %arg3, %c1, %arg2, %arg2] [1, 1, 1, 1, 1] : memref<2x7x1x1x1xi16> to memref<?x?x?x?x?xi16, strided<[7, 1, 1, 1, 1]>>
    linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[2, 1, 2]> : tensor<3xi64>, regionfuzz.target, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg5, %subview : memref<?x?x?x?x3xi16, strided<[48, 12, 6, 3, 1], offset: 48>>, memref<?x2x?x?x?xi16, strided<[8, 4, 4, 2, 1]>>) outs(%subview_0 : memref<?x?x?x?x?xi16, strided<[7, 1, 1, 1, 1]>>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d_ncdhw_fcdhw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 0, 4, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
