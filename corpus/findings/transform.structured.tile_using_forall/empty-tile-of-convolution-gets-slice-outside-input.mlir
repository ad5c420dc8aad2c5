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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4286983340
// id: "0c42af87bdb9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<[2, 1]> : tensor<2xi64>, regionfuzz.target2, strides = dense<1> : tensor<2xi64>} ins(%arg1, %arg0 : tensor<?x?x`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg1[0, %30, 0, 0] [%dim, %32, %34, %dim_18] [1, 1, 1, 1] : tensor<?x?x?x?xf64> to tensor<?x?x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.elementwise"]
module {
  func.func @f0(%arg0: tensor<?x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01]], [[3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01]], [[5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01], [6.700000e+01, 6.800000e+01], [6.900000e+01, 7.000000e+01], [7.100000e+01, 7.200000e+01]], [[7.300000e+01, 7.400000e+01], [7.500000e+01, 7.600000e+01], [7.700000e+01, 7.800000e+01], [7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01], [8.300000e+01, 8.400000e+01], [8.500000e+01, 8.600000e+01], [8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01]], [[9.100000e+01, 9.200000e+01], [9.300000e+01, 9.400000e+01], [9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01], [9.900000e+01, 1.000000e+02], [1.010000e+02, 1.020000e+02], [1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02], [1.070000e+02, 1.080000e+02]]], [[[1.090000e+02, 1.100000e+02], [1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02], [1.150000e+02, 1.160000e+02], [1.170000e+02, 1.180000e+02], [1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02], [1.230000e+02, 1.240000e+02], [1.250000e+02, 1.260000e+02]], [[1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02], [1.310000e+02, 1.320000e+02], [1.330000e+02, 1.340000e+02], [1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02], [1.390000e+02, 1.400000e+02], [1.410000e+02, 1.420000e+02], [1.430000e+02, 1.440000e+02]], [[1.450000e+02, 1.460000e+02], [1.470000e+02, 1.480000e+02], [1.490000e+02, 1.500000e+02], [1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02], [1.550000e+02, 1.560000e+02], [1.570000e+02, 1.580000e+02], [1.590000e+02, 1.600000e+02], [1.610000e+02, 1.620000e+02]], [[1.630000e+02, 1.640000e+02], [1.650000e+02, 1.660000e+02], [1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02], [1.710000e+02, 1.720000e+02], [1.730000e+02, 1.740000e+02], [1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02], [1.790000e+02, 1.800000e+02]], [[1.810000e+02, 1.820000e+02], [1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02], [1.870000e+02, 1.880000e+02], [1.890000e+02, 1.900000e+02], [1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02], [1.950000e+02, 1.960000e+02], [1.970000e+02, 1.980000e+02]], [[1.990000e+02, 2.000000e+02], [2.010000e+02, 2.020000e+02], [2.030000e+02, 2.040000e+02], [2.050000e+02, 2.060000e+02], [2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02], [2.110000e+02, 2.120000e+02], [2.130000e+02, 2.140000e+02], [2.150000e+02, 2.160000e+02]]], [[[2.170000e+02, 2.180000e+02], [2.190000e+02, 2.200000e+02], [2.210000e+02, 2.220000e+02], [2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02], [2.270000e+02, 2.280000e+02], [2.290000e+02, 2.300000e+02], [2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02]], [[2.350000e+02, 2.360000e+02], [2.370000e+02, 2.380000e+02], [2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02], [2.430000e+02, 2.440000e+02], [2.450000e+02, 2.460000e+02], [2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02], [2.510000e+02, 2.520000e+02]], [[2.530000e+02, 2.540000e+02], [2.550000e+02, 2.560000e+02], [2.570000e+02, 2.580000e+02], [2.590000e+02, 2.600000e+02], [2.610000e+02, 2.620000e+02], [2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02], [2.670000e+02, 2.680000e+02], [2.690000e+02, 2.700000e+02]], [[2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02], [2.750000e+02, 2.760000e+02], [2.770000e+02, 2.780000e+02], [2.790000e+02, 2.800000e+02], [2.810000e+02, 2.820000e+02], [2.830000e+02, 2.840000e+02], [2.850000e+02, 2.860000e+02], [2.870000e+02, 2.880000e+02]], [[2.890000e+02, 2.900000e+02], [2.910000e+02, 2.920000e+02], [2.930000e+02, 2.940000e+02], [2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02], [2.990000e+02, 3.000000e+02], [3.010000e+02, 3.020000e+02], [3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02]], [[3.070000e+02, 3.080000e+02], [3.090000e+02, 3.100000e+02], [3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02], [3.150000e+02, 3.160000e+02], [3.170000e+02, 3.180000e+02], [3.190000e+02, 3.200000e+02], [3.210000e+02, 3.220000e+02], [3.230000e+02, 3.240000e+02]]], [[[3.250000e+02, 3.260000e+02], [3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02], [3.310000e+02, 3.320000e+02], [3.330000e+02, 3.340000e+02], [3.350000e+02, 3.360000e+02], [3.370000e+02, 3.380000e+02], [3.390000e+02, 3.400000e+02], [3.410000e+02, 3.420000e+02]], [[3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02], [3.470000e+02, 3.480000e+02], [3.490000e+02, 3.500000e+02], [3.510000e+02, 3.520000e+02], [3.530000e+02, 3.540000e+02], [3.550000e+02, 3.560000e+02], [3.570000e+02, 3.580000e+02], [3.590000e+02, 3.600000e+02]], [[3.610000e+02, 3.620000e+02], [3.630000e+02, 3.640000e+02], [3.650000e+02, 3.660000e+02], [3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02], [3.710000e+02, 3.720000e+02], [3.730000e+02, 3.740000e+02], [3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02]], [[3.790000e+02, 3.800000e+02], [3.810000e+02, 3.820000e+02], [3.830000e+02, 3.840000e+02], [3.850000e+02, 3.860000e+02], [3.870000e+02, 3.880000e+02], [3.890000e+02, 3.900000e+02], [3.910000e+02, 3.920000e+02], [3.930000e+02, 3.940000e+02], [3.950000e+02, 3.960000e+02]], [[3.970000e+02, 3.980000e+02], [3.990000e+02, 4.000000e+02], [4.010000e+02, 4.020000e+02], [4.030000e+02, 4.040000e+02], [4.050000e+02, 4.060000e+02], [4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02], [4.110000e+02, 4.120000e+02], [4.130000e+02, 4.140000e+02]], [[4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02], [4.190000e+02, 4.200000e+02], [4.210000e+02, 4.220000e+02], [4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02], [4.270000e+02, 4.280000e+02], [4.290000e+02, 4.300000e+02], [4.310000e+02, 4.320000e+02]]], [[[4.330000e+02, 4.340000e+02], [4.350000e+02, 4.360000e+02], [4.370000e+02, 4.380000e+02], [4.390000e+02, 4.400000e+02], [4.410000e+02, 4.420000e+02], [4.430000e+02, 4.440000e+02], [4.450000e+02, 4.460000e+02], [4.470000e+02, 4.480000e+02], [4.490000e+02, 4.500000e+02]], [[4.510000e+02, 4.520000e+02], [4.530000e+02, 4.540000e+02], [4.550000e+02, 4.560000e+02], [4.570000e+02, 4.580000e+02], [4.590000e+02, 4.600000e+02], [4.610000e+02, 4.620000e+02], [4.630000e+02, 4.640000e+02], [4.650000e+02, 4.660000e+02], [4.670000e+02, 4.680000e+02]], [[4.690000e+02, 4.700000e+02], [4.710000e+02, 4.720000e+02], [4.730000e+02, 4.740000e+02], [4.750000e+02, 4.760000e+02], [4.770000e+02, 4.780000e+02], [4.790000e+02, 4.800000e+02], [4.810000e+02, 4.820000e+02], [4.830000e+02, 4.840000e+02], [4.850000e+02, 4.860000e+02]], [[4.870000e+02, 4.880000e+02], [4.890000e+02, 4.900000e+02], [4.910000e+02, 4.920000e+02], [4.930000e+02, 4.940000e+02], [4.950000e+02, 4.960000e+02], [4.970000e+02, 4.980000e+02], [4.990000e+02, 5.000000e+02], [5.010000e+02, 5.020000e+02], [5.030000e+02, 5.040000e+02]], [[5.050000e+02, 5.060000e+02], [5.070000e+02, 5.080000e+02], [5.090000e+02, 5.100000e+02], [5.110000e+02, 5.120000e+02], [5.130000e+02, 5.140000e+02], [5.150000e+02, 5.160000e+02], [5.170000e+02, 5.180000e+02], [5.190000e+02, 5.200000e+02], [5.210000e+02, 5.220000e+02]], [[5.230000e+02, 5.240000e+02], [5.250000e+02, 5.260000e+02], [5.270000e+02, 5.280000e+02], [5.290000e+02, 5.300000e+02], [5.310000e+02, 5.320000e+02], [5.330000e+02, 5.340000e+02], [5.350000e+02, 5.360000e+02], [5.370000e+02, 5.380000e+02], [5.390000e+02, 5.400000e+02]]], [[[5.410000e+02, 5.420000e+02], [5.430000e+02, 5.440000e+02], [5.450000e+02, 5.460000e+02], [5.470000e+02, 5.480000e+02], [5.490000e+02, 5.500000e+02], [5.510000e+02, 5.520000e+02], [5.530000e+02, 5.540000e+02], [5.550000e+02, 5.560000e+02], [5.570000e+02, 5.580000e+02]], [[5.590000e+02, 5.600000e+02], [5.610000e+02, 5.620000e+02], [5.630000e+02, 5.640000e+02], [5.650000e+02, 5.660000e+02], [5.670000e+02, 5.680000e+02], [5.690000e+02, 5.700000e+02], [5.710000e+02, 5.720000e+02], [5.730000e+02, 5.740000e+02], [5.750000e+02, 5.760000e+02]], [[5.770000e+02, 5.780000e+02], [5.790000e+02, 5.800000e+02], [5.810000e+02, 5.820000e+02], [5.830000e+02, 5.840000e+02], [5.850000e+02, 5.860000e+02], [5.870000e+02, 5.880000e+02], [5.890000e+02, 5.900000e+02], [5.910000e+02, 5.920000e+02], [5.930000e+02, 5.940000e+02]], [[5.950000e+02, 5.960000e+02], [5.970000e+02, 5.980000e+02], [5.990000e+02, 6.000000e+02], [6.010000e+02, 6.020000e+02], [6.030000e+02, 6.040000e+02], [6.050000e+02, 6.060000e+02], [6.070000e+02, 6.080000e+02], [6.090000e+02, 6.100000e+02], [6.110000e+02, 6.120000e+02]], [[6.130000e+02, 6.140000e+02], [6.150000e+02, 6.160000e+02], [6.170000e+02, 6.180000e+02], [6.190000e+02, 6.200000e+02], [6.210000e+02, 6.220000e+02], [6.230000e+02, 6.240000e+02], [6.250000e+02, 6.260000e+02], [6.270000e+02, 6.280000e+02], [6.290000e+02, 6.300000e+02]], [[6.310000e+02, 6.320000e+02], [6.330000e+02, 6.340000e+02], [6.350000e+02, 6.360000e+02], [6.370000e+02, 6.380000e+02], [6.390000e+02, 6.400000e+02], [6.410000e+02, 6.420000e+02], [6.430000e+02, 6.440000e+02], [6.450000e+02, 6.460000e+02], [6.470000e+02, 6.480000e+02]]], [[[6.490000e+02, 6.500000e+02], [6.510000e+02, 6.520000e+02], [6.530000e+02, 6.540000e+02], [6.550000e+02, 6.560000e+02], [6.570000e+02, 6.580000e+02], [6.590000e+02, 6.600000e+02], [6.610000e+02, 6.620000e+02], [6.630000e+02, 6.640000e+02], [6.650000e+02, 6.660000e+02]], [[6.670000e+02, 6.680000e+02], [6.690000e+02, 6.700000e+02], [6.710000e+02, 6.720000e+02], [6.730000e+02, 6.740000e+02], [6.750000e+02, 6.760000e+02], [6.770000e+02, 6.780000e+02], [6.790000e+02, 6.800000e+02], [6.810000e+02, 6.820000e+02], [6.830000e+02, 6.840000e+02]], [[6.850000e+02, 6.860000e+02], [6.870000e+02, 6.880000e+02], [6.890000e+02, 6.900000e+02], [6.910000e+02, 6.920000e+02], [6.930000e+02, 6.940000e+02], [6.950000e+02, 6.960000e+02], [6.970000e+02, 6.980000e+02], [6.990000e+02, 7.000000e+02], [7.010000e+02, 7.020000e+02]], [[7.030000e+02, 7.040000e+02], [7.050000e+02, 7.060000e+02], [7.070000e+02, 7.080000e+02], [7.090000e+02, 7.100000e+02], [7.110000e+02, 7.120000e+02], [7.130000e+02, 7.140000e+02], [7.150000e+02, 7.160000e+02], [7.170000e+02, 7.180000e+02], [7.190000e+02, 7.200000e+02]], [[7.210000e+02, 7.220000e+02], [7.230000e+02, 7.240000e+02], [7.250000e+02, 7.260000e+02], [7.270000e+02, 7.280000e+02], [7.290000e+02, 7.300000e+02], [7.310000e+02, 7.320000e+02], [7.330000e+02, 7.340000e+02], [7.350000e+02, 7.360000e+02], [7.370000e+02, 7.380000e+02]], [[7.390000e+02, 7.400000e+02], [7.410000e+02, 7.420000e+02], [7.430000e+02, 7.440000e+02], [7.450000e+02, 7.460000e+02], [7.470000e+02, 7.480000e+02], [7.490000e+02, 7.500000e+02], [7.510000e+02, 7.520000e+02], [7.530000e+02, 7.540000e+02], [7.550000e+02, 7.560000e+02]]], [[[7.570000e+02, 7.580000e+02], [7.590000e+02, 7.600000e+02], [7.610000e+02, 7.620000e+02], [7.630000e+02, 7.640000e+02], [7.650000e+02, 7.660000e+02], [7.670000e+02, 7.680000e+02], [7.690000e+02, 7.700000e+02], [7.710000e+02, 7.720000e+02], [7.730000e+02, 7.740000e+02]], [[7.750000e+02, 7.760000e+02], [7.770000e+02, 7.780000e+02], [7.790000e+02, 7.800000e+02], [7.810000e+02, 7.820000e+02], [7.830000e+02, 7.840000e+02], [7.850000e+02, 7.860000e+02], [7.870000e+02, 7.880000e+02], [7.890000e+02, 7.900000e+02], [7.910000e+02, 7.920000e+02]], [[7.930000e+02, 7.940000e+02], [7.950000e+02, 7.960000e+02], [7.970000e+02, 7.980000e+02], [7.990000e+02, 8.000000e+02], [8.010000e+02, 8.020000e+02], [8.030000e+02, 8.040000e+02], [8.050000e+02, 8.060000e+02], [8.070000e+02, 8.080000e+02], [8.090000e+02, 8.100000e+02]], [[8.110000e+02, 8.120000e+02], [8.130000e+02, 8.140000e+02], [8.150000e+02, 8.160000e+02], [8.170000e+02, 8.180000e+02], [8.190000e+02, 8.200000e+02], [8.210000e+02, 8.220000e+02], [8.230000e+02, 8.240000e+02], [8.250000e+02, 8.260000e+02], [8.270000e+02, 8.280000e+02]], [[8.290000e+02, 8.300000e+02], [8.310000e+02, 8.320000e+02], [8.330000e+02, 8.340000e+02], [8.350000e+02, 8.360000e+02], [8.370000e+02, 8.380000e+02], [8.390000e+02, 8.400000e+02], [8.410000e+02, 8.420000e+02], [8.430000e+02, 8.440000e+02], [8.450000e+02, 8.460000e+02]], [[8.470000e+02, 8.480000e+02], [8.490000e+02, 8.500000e+02], [8.510000e+02, 8.520000e+02], [8.530000e+02, 8.540000e+02], [8.550000e+02, 8.560000e+02], [8.570000e+02, 8.580000e+02], [8.590000e+02, 8.600000e+02], [8.610000e+02, 8.620000e+02], [8.630000e+02, 8.640000e+02]]]]> : tensor<8x6x9x2xf64>}, %arg1: tensor<?x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01], [2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01], [4.600000e+01, 4.700000e+01, 4.800000e+01, 4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01], [6.400000e+01, 6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01, 8.100000e+01], [8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01, 8.900000e+01, 9.000000e+01]], [[9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01, 9.700000e+01, 9.800000e+01, 9.900000e+01], [1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02, 1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02], [1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02, 1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02], [1.180000e+02, 1.190000e+02, 1.200000e+02, 1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02], [1.270000e+02, 1.280000e+02, 1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02], [1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02, 1.530000e+02], [1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02, 1.610000e+02, 1.620000e+02], [1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02, 1.700000e+02, 1.710000e+02], [1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02, 1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02]], [[1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02], [1.900000e+02, 1.910000e+02, 1.920000e+02, 1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02], [1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02], [2.080000e+02, 2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02, 2.250000e+02], [2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02, 2.330000e+02, 2.340000e+02], [2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02, 2.410000e+02, 2.420000e+02, 2.430000e+02], [2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02], [2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02, 2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02], [2.620000e+02, 2.630000e+02, 2.640000e+02, 2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02]], [[2.710000e+02, 2.720000e+02, 2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02], [2.800000e+02, 2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02, 2.860000e+02, 2.870000e+02, 2.880000e+02], [2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02, 2.970000e+02], [2.980000e+02, 2.990000e+02, 3.000000e+02, 3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02, 3.050000e+02, 3.060000e+02], [3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02, 3.130000e+02, 3.140000e+02, 3.150000e+02], [3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02, 3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02], [3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02, 3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02, 3.330000e+02], [3.340000e+02, 3.350000e+02, 3.360000e+02, 3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02], [3.430000e+02, 3.440000e+02, 3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02], [3.520000e+02, 3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02]], [[3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02, 3.690000e+02], [3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02, 3.770000e+02, 3.780000e+02], [3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02, 3.850000e+02, 3.860000e+02, 3.870000e+02], [3.880000e+02, 3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02, 3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02], [3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02, 4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02], [4.060000e+02, 4.070000e+02, 4.080000e+02, 4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02], [4.150000e+02, 4.160000e+02, 4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02, 4.210000e+02, 4.220000e+02, 4.230000e+02], [4.240000e+02, 4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02, 4.410000e+02], [4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02, 4.490000e+02, 4.500000e+02]], [[4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02, 4.570000e+02, 4.580000e+02, 4.590000e+02], [4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02, 4.650000e+02, 4.660000e+02, 4.670000e+02, 4.680000e+02], [4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02, 4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02], [4.780000e+02, 4.790000e+02, 4.800000e+02, 4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02], [4.870000e+02, 4.880000e+02, 4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02], [4.960000e+02, 4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02], [5.050000e+02, 5.060000e+02, 5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02, 5.110000e+02, 5.120000e+02, 5.130000e+02], [5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02, 5.210000e+02, 5.220000e+02], [5.230000e+02, 5.240000e+02, 5.250000e+02, 5.260000e+02, 5.270000e+02, 5.280000e+02, 5.290000e+02, 5.300000e+02, 5.310000e+02], [5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02, 5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02]], [[5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02, 5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02], [5.500000e+02, 5.510000e+02, 5.520000e+02, 5.530000e+02, 5.540000e+02, 5.550000e+02, 5.560000e+02, 5.570000e+02, 5.580000e+02], [5.590000e+02, 5.600000e+02, 5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02], [5.680000e+02, 5.690000e+02, 5.700000e+02, 5.710000e+02, 5.720000e+02, 5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02], [5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02, 5.850000e+02], [5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02, 5.930000e+02, 5.940000e+02], [5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02, 6.010000e+02, 6.020000e+02, 6.030000e+02], [6.040000e+02, 6.050000e+02, 6.060000e+02, 6.070000e+02, 6.080000e+02, 6.090000e+02, 6.100000e+02, 6.110000e+02, 6.120000e+02], [6.130000e+02, 6.140000e+02, 6.150000e+02, 6.160000e+02, 6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02], [6.220000e+02, 6.230000e+02, 6.240000e+02, 6.250000e+02, 6.260000e+02, 6.270000e+02, 6.280000e+02, 6.290000e+02, 6.300000e+02]], [[6.310000e+02, 6.320000e+02, 6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02, 6.380000e+02, 6.390000e+02], [6.400000e+02, 6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02, 6.460000e+02, 6.470000e+02, 6.480000e+02], [6.490000e+02, 6.500000e+02, 6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02, 6.570000e+02], [6.580000e+02, 6.590000e+02, 6.600000e+02, 6.610000e+02, 6.620000e+02, 6.630000e+02, 6.640000e+02, 6.650000e+02, 6.660000e+02], [6.670000e+02, 6.680000e+02, 6.690000e+02, 6.700000e+02, 6.710000e+02, 6.720000e+02, 6.730000e+02, 6.740000e+02, 6.750000e+02], [6.760000e+02, 6.770000e+02, 6.780000e+02, 6.790000e+02, 6.800000e+02, 6.810000e+02, 6.820000e+02, 6.830000e+02, 6.840000e+02], [6.850000e+02, 6.860000e+02, 6.870000e+02, 6.880000e+02, 6.890000e+02, 6.900000e+02, 6.910000e+02, 6.920000e+02, 6.930000e+02], [6.940000e+02, 6.950000e+02, 6.960000e+02, 6.970000e+02, 6.980000e+02, 6.990000e+02, 7.000000e+02, 7.010000e+02, 7.020000e+02], [7.030000e+02, 7.040000e+02, 7.050000e+02, 7.060000e+02, 7.070000e+02, 7.080000e+02, 7.090000e+02, 7.100000e+02, 7.110000e+02], [7.120000e+02, 7.130000e+02, 7.140000e+02, 7.150000e+02, 7.160000e+02, 7.170000e+02, 7.180000e+02, 7.190000e+02, 7.200000e+02]], [[7.210000e+02, 7.220000e+02, 7.230000e+02, 7.240000e+02, 7.250000e+02, 7.260000e+02, 7.270000e+02, 7.280000e+02, 7.290000e+02], [7.300000e+02, 7.310000e+02, 7.320000e+02, 7.330000e+02, 7.340000e+02, 7.350000e+02, 7.360000e+02, 7.370000e+02, 7.380000e+02], [7.390000e+02, 7.400000e+02, 7.410000e+02, 7.420000e+02, 7.430000e+02, 7.440000e+02, 7.450000e+02, 7.460000e+02, 7.470000e+02], [7.480000e+02, 7.490000e+02, 7.500000e+02, 7.510000e+02, 7.520000e+02, 7.530000e+02, 7.540000e+02, 7.550000e+02, 7.560000e+02], [7.570000e+02, 7.580000e+02, 7.590000e+02, 7.600000e+02, 7.610000e+02, 7.620000e+02, 7.630000e+02, 7.640000e+02, 7.650000e+02], [7.660000e+02, 7.670000e+02, 7.680000e+02, 7.690000e+02, 7.700000e+02, 7.710000e+02, 7.720000e+02, 7.730000e+02, 7.740000e+02], [7.750000e+02, 7.760000e+02, 7.770000e+02, 7.780000e+02, 7.790000e+02, 7.800000e+02, 7.810000e+02, 7.820000e+02, 7.830000e+02], [7.840000e+02, 7.850000e+02, 7.860000e+02, 7.870000e+02, 7.880000e+02, 7.890000e+02, 7.900000e+02, 7.910000e+02, 7.920000e+02], [7.930000e+02, 7.940000e+02, 7.950000e+02, 7.960000e+02, 7.970000e+02, 7.980000e+02, 7.990000e+02, 8.000000e+02, 8.010000e+02], [8.020000e+02, 8.030000e+02, 8.040000e+02, 8.050000e+02, 8.060000e+02, 8.070000e+02, 8.080000e+02, 8.090000e+02, 8.100000e+02]], [[8.110000e+02, 8.120000e+02, 8.130000e+02, 8.140000e+02, 8.150000e+02, 8.160000e+02, 8.170000e+02, 8.180000e+02, 8.190000e+02], [8.200000e+02, 8.210000e+02, 8.220000e+02, 8.230000e+02, 8.240000e+02, 8.250000e+02, 8.260000e+02, 8.270000e+02, 8.280000e+02], [8.290000e+02, 8.300000e+02, 8.310000e+02, 8.320000e+02, 8.330000e+02, 8.340000e+02, 8.350000e+02, 8.360000e+02, 8.370000e+02], [8.380000e+02, 8.390000e+02, 8.400000e+02, 8.410000e+02, 8.420000e+02, 8.430000e+02, 8.440000e+02, 8.450000e+02, 8.460000e+02], [8.470000e+02, 8.480000e+02, 8.490000e+02, 8.500000e+02, 8.510000e+02, 8.520000e+02, 8.530000e+02, 8.540000e+02, 8.550000e+02], [8.560000e+02, 8.570000e+02, 8.580000e+02, 8.590000e+02, 8.600000e+02, 8.610000e+02, 8.620000e+02, 8.630000e+02, 8.640000e+02], [8.650000e+02, 8.660000e+02, 8.670000e+02, 8.680000e+02, 8.690000e+02, 8.700000e+02, 8.710000e+02, 8.720000e+02, 8.730000e+02], [8.740000e+02, 8.750000e+02, 8.760000e+02, 8.770000e+02, 8.780000e+02, 8.790000e+02, 8.800000e+02, 8.810000e+02, 8.820000e+02], [8.830000e+02, 8.840000e+02, 8.850000e+02, 8.860000e+02, 8.870000e+02, 8.880000e+02, 8.890000e+02, 8.900000e+02, 8.910000e+02], [8.920000e+02, 8.930000e+02, 8.940000e+02, 8.950000e+02, 8.960000e+02, 8.970000e+02, 8.980000e+02, 8.990000e+02, 9.000000e+02]], [[9.010000e+02, 9.020000e+02, 9.030000e+02, 9.040000e+02, 9.050000e+02, 9.060000e+02, 9.070000e+02, 9.080000e+02, 9.090000e+02], [9.100000e+02, 9.110000e+02, 9.120000e+02, 9.130000e+02, 9.140000e+02, 9.150000e+02, 9.160000e+02, 9.170000e+02, 9.180000e+02], [9.190000e+02, 9.200000e+02, 9.210000e+02, 9.220000e+02, 9.230000e+02, 9.240000e+02, 9.250000e+02, 9.260000e+02, 9.270000e+02], [9.280000e+02, 9.290000e+02, 9.300000e+02, 9.310000e+02, 9.320000e+02, 9.330000e+02, 9.340000e+02, 9.350000e+02, 9.360000e+02], [9.370000e+02, 9.380000e+02, 9.390000e+02, 9.400000e+02, 9.410000e+02, 9.420000e+02, 9.430000e+02, 9.440000e+02, 9.450000e+02], [9.460000e+02, 9.470000e+02, 9.480000e+02, 9.490000e+02, 9.500000e+02, 9.510000e+02, 9.520000e+02, 9.530000e+02, 9.540000e+02], [9.550000e+02, 9.560000e+02, 9.570000e+02, 9.580000e+02, 9.590000e+02, 9.600000e+02, 9.610000e+02, 9.620000e+02, 9.630000e+02], [9.640000e+02, 9.650000e+02, 9.660000e+02, 9.670000e+02, 9.680000e+02, 9.690000e+02, 9.700000e+02, 9.710000e+02, 9.720000e+02], [9.730000e+02, 9.740000e+02, 9.750000e+02, 9.760000e+02, 9.770000e+02, 9.780000e+02, 9.790000e+02, 9.800000e+02, 9.810000e+02], [9.820000e+02, 9.830000e+02, 9.840000e+02, 9.850000e+02, 9.860000e+02, 9.870000e+02, 9.880000e+02, 9.890000e+02, 9.900000e+02]], [[9.910000e+02, 9.920000e+02, 9.930000e+02, 9.940000e+02, 9.950000e+02, 9.960000e+02, 9.970000e+02, 9.980000e+02, 9.990000e+02], [1.000000e+03, 1.001000e+03, 1.002000e+03, 1.003000e+03, 1.004000e+03, 1.005000e+03, 1.006000e+03, 1.007000e+03, 1.008000e+03], [1.009000e+03, 1.010000e+03, 1.011000e+03, 1.012000e+03, 1.013000e+03, 1.014000e+03, 1.015000e+03, 1.016000e+03, 1.017000e+03], [1.018000e+03, 1.019000e+03, 1.020000e+03, 1.021000e+03, 1.022000e+03, 1.023000e+03, 1.024000e+03, 1.025000e+03, 1.026000e+03], [1.027000e+03, 1.028000e+03, 1.029000e+03, 1.030000e+03, 1.031000e+03, 1.032000e+03, 1.033000e+03, 1.034000e+03, 1.035000e+03], [1.036000e+03, 1.037000e+03, 1.038000e+03, 1.039000e+03, 1.040000e+03, 1.041000e+03, 1.042000e+03, 1.043000e+03, 1.044000e+03], [1.045000e+03, 1.046000e+03, 1.047000e+03, 1.048000e+03, 1.049000e+03, 1.050000e+03, 1.051000e+03, 1.052000e+03, 1.053000e+03], [1.054000e+03, 1.055000e+03, 1.056000e+03, 1.057000e+03, 1.058000e+03, 1.059000e+03, 1.060000e+03, 1.061000e+03, 1.062000e+03], [1.063000e+03, 1.064000e+03, 1.065000e+03, 1.066000e+03, 1.067000e+03, 1.068000e+03, 1.069000e+03, 1.070000e+03, 1.071000e+03], [1.072000e+03, 1.073000e+03, 1.074000e+03, 1.075000e+03, 1.076000e+03, 1.077000e+03, 1.078000e+03, 1.079000e+03, 1.080000e+03]], [[1.081000e+03, 1.082000e+03, 1.083000e+03, 1.084000e+03, 1.085000e+03, 1.086000e+03, 1.087000e+03, 1.088000e+03, 1.089000e+03], [1.090000e+03, 1.091000e+03, 1.092000e+03, 1.093000e+03, 1.094000e+03, 1.095000e+03, 1.096000e+03, 1.097000e+03, 1.098000e+03], [1.099000e+03, 1.100000e+03, 1.101000e+03, 1.102000e+03, 1.103000e+03, 1.104000e+03, 1.105000e+03, 1.106000e+03, 1.107000e+03], [1.108000e+03, 1.109000e+03, 1.110000e+03, 1.111000e+03, 1.112000e+03, 1.113000e+03, 1.114000e+03, 1.115000e+03, 1.116000e+03], [1.117000e+03, 1.118000e+03, 1.119000e+03, 1.120000e+03, 1.121000e+03, 1.122000e+03, 1.123000e+03, 1.124000e+03, 1.125000e+03], [1.126000e+03, 1.127000e+03, 1.128000e+03, 1.129000e+03, 1.130000e+03, 1.131000e+03, 1.132000e+03, 1.133000e+03, 1.134000e+03], [1.135000e+03, 1.136000e+03, 1.137000e+03, 1.138000e+03, 1.139000e+03, 1.140000e+03, 1.141000e+03, 1.142000e+03, 1.143000e+03], [1.144000e+03, 1.145000e+03, 1.146000e+03, 1.147000e+03, 1.148000e+03, 1.149000e+03, 1.150000e+03, 1.151000e+03, 1.152000e+03], [1.153000e+03, 1.154000e+03, 1.155000e+03, 1.156000e+03, 1.157000e+03, 1.158000e+03, 1.159000e+03, 1.160000e+03, 1.161000e+03], [1.162000e+03, 1.163000e+03, 1.164000e+03, 1.165000e+03, 1.166000e+03, 1.167000e+03, 1.168000e+03, 1.169000e+03, 1.170000e+03]], [[1.171000e+03, 1.172000e+03, 1.173000e+03, 1.174000e+03, 1.175000e+03, 1.176000e+03, 1.177000e+03, 1.178000e+03, 1.179000e+03], [1.180000e+03, 1.181000e+03, 1.182000e+03, 1.183000e+03, 1.184000e+03, 1.185000e+03, 1.186000e+03, 1.187000e+03, 1.188000e+03], [1.189000e+03, 1.190000e+03, 1.191000e+03, 1.192000e+03, 1.193000e+03, 1.194000e+03, 1.195000e+03, 1.196000e+03, 1.197000e+03], [1.198000e+03, 1.199000e+03, 1.200000e+03, 1.201000e+03, 1.202000e+03, 1.203000e+03, 1.204000e+03, 1.205000e+03, 1.206000e+03], [1.207000e+03, 1.208000e+03, 1.209000e+03, 1.210000e+03, 1.211000e+03, 1.212000e+03, 1.213000e+03, 1.214000e+03, 1.215000e+03], [1.216000e+03, 1.217000e+03, 1.218000e+03, 1.219000e+03, 1.220000e+03, 1.221000e+03, 1.222000e+03, 1.223000e+03, 1.224000e+03], [1.225000e+03, 1.226000e+03, 1.227000e+03, 1.228000e+03, 1.229000e+03, 1.230000e+03, 1.231000e+03, 1.232000e+03, 1.233000e+03], [1.234000e+03, 1.235000e+03, 1.236000e+03, 1.237000e+03, 1.238000e+03, 1.239000e+03, 1.240000e+03, 1.241000e+03, 1.242000e+03], [1.243000e+03, 1.244000e+03, 1.245000e+03, 1.246000e+03, 1.247000e+03, 1.248000e+03, 1.249000e+03, 1.250000e+03, 1.251000e+03], [1.252000e+03, 1.253000e+03, 1.254000e+03, 1.255000e+03, 1.256000e+03, 1.257000e+03, 1.258000e+03, 1.259000e+03, 1.260000e+03]], [[1.261000e+03, 1.262000e+03, 1.263000e+03, 1.264000e+03, 1.265000e+03, 1.266000e+03, 1.267000e+03, 1.268000e+03, 1.269000e+03], [1.270000e+03, 1.271000e+03, 1.272000e+03, 1.273000e+03, 1.274000e+03, 1.275000e+03, 1.276000e+03, 1.277000e+03, 1.278000e+03], [1.279000e+03, 1.280000e+03, 1.281000e+03, 1.282000e+03, 1.283000e+03, 1.284000e+03, 1.285000e+03, 1.286000e+03, 1.287000e+03], [1.288000e+03, 1.289000e+03, 1.290000e+03, 1.291000e+03, 1.292000e+03, 1.293000e+03, 1.294000e+03, 1.295000e+03, 1.296000e+03], [1.297000e+03, 1.298000e+03, 1.299000e+03, 1.300000e+03, 1.301000e+03, 1.302000e+03, 1.303000e+03, 1.304000e+03, 1.305000e+03], [1.306000e+03, 1.307000e+03, 1.308000e+03, 1.309000e+03, 1.310000e+03, 1.311000e+03, 1.312000e+03, 1.313000e+03, 1.314000e+03], [1.315000e+03, 1.316000e+03, 1.317000e+03, 1.318000e+03, 1.319000e+03, 1.320000e+03, 1.321000e+03, 1.322000e+03, 1.323000e+03], [1.324000e+03, 1.325000e+03, 1.326000e+03, 1.327000e+03, 1.328000e+03, 1.329000e+03, 1.330000e+03, 1.331000e+03, 1.332000e+03], [1.333000e+03, 1.334000e+03, 1.335000e+03, 1.336000e+03, 1.337000e+03, 1.338000e+03, 1.339000e+03, 1.340000e+03, 1.341000e+03], [1.342000e+03, 1.343000e+03, 1.344000e+03, 1.345000e+03, 1.346000e+03, 1.347000e+03, 1.348000e+03, 1.349000e+03, 1.350000e+03]], [[1.351000e+03, 1.352000e+03, 1.353000e+03, 1.354000e+03, 1.355000e+03, 1.356000e+03, 1.357000e+03, 1.358000e+03, 1.359000e+03], [1.360000e+03, 1.361000e+03, 1.362000e+03, 1.363000e+03, 1.364000e+03, 1.365000e+03, 1.366000e+03, 1.367000e+03, 1.368000e+03], [1.369000e+03, 1.370000e+03, 1.371000e+03, 1.372000e+03, 1.373000e+03, 1.374000e+03, 1.375000e+03, 1.376000e+03, 1.377000e+03], [1.378000e+03, 1.379000e+03, 1.380000e+03, 1.381000e+03, 1.382000e+03, 1.383000e+03, 1.384000e+03, 1.385000e+03, 1.386000e+03], [1.387000e+03, 1.388000e+03, 1.389000e+03, 1.390000e+03, 1.391000e+03, 1.392000e+03, 1.393000e+03, 1.394000e+03, 1.395000e+03], [1.396000e+03, 1.397000e+03, 1.398000e+03, 1.399000e+03, 1.400000e+03, 1.401000e+03, 1.402000e+03, 1.403000e+03, 1.404000e+03], [1.405000e+03, 1.406000e+03, 1.407000e+03, 1.408000e+03, 1.409000e+03, 1.410000e+03, 1.411000e+03, 1.412000e+03, 1.413000e+03], [1.414000e+03, 1.415000e+03, 1.416000e+03, 1.417000e+03, 1.418000e+03, 1.419000e+03, 1.420000e+03, 1.421000e+03, 1.422000e+03], [1.423000e+03, 1.424000e+03, 1.425000e+03, 1.426000e+03, 1.427000e+03, 1.428000e+03, 1.429000e+03, 1.430000e+03, 1.431000e+03], [1.432000e+03, 1.433000e+03, 1.434000e+03, 1.435000e+03, 1.436000e+03, 1.437000e+03, 1.438000e+03, 1.439000e+03, 1.440000e+03]]], [[[1.441000e+03, 1.442000e+03, 1.443000e+03, 1.444000e+03, 1.445000e+03, 1.446000e+03, 1.447000e+03, 1.448000e+03, 1.449000e+03], [1.450000e+03, 1.451000e+03, 1.452000e+03, 1.453000e+03, 1.454000e+03, 1.455000e+03, 1.456000e+03, 1.457000e+03, 1.458000e+03], [1.459000e+03, 1.460000e+03, 1.461000e+03, 1.462000e+03, 1.463000e+03, 1.464000e+03, 1.465000e+03, 1.466000e+03, 1.467000e+03], [1.468000e+03, 1.469000e+03, 1.470000e+03, 1.471000e+03, 1.472000e+03, 1.473000e+03, 1.474000e+03, 1.475000e+03, 1.476000e+03], [1.477000e+03, 1.478000e+03, 1.479000e+03, 1.480000e+03, 1.481000e+03, 1.482000e+03, 1.483000e+03, 1.484000e+03, 1.485000e+03], [1.486000e+03, 1.487000e+03, 1.488000e+03, 1.489000e+03, 1.490000e+03, 1.491000e+03, 1.492000e+03, 1.493000e+03, 1.494000e+03], [1.495000e+03, 1.496000e+03, 1.497000e+03, 1.498000e+03, 1.499000e+03, 1.500000e+03, 1.501000e+03, 1.502000e+03, 1.503000e+03], [1.504000e+03, 1.505000e+03, 1.506000e+03, 1.507000e+03, 1.508000e+03, 1.509000e+03, 1.510000e+03, 1.511000e+03, 1.512000e+03], [1.513000e+03, 1.514000e+03, 1.515000e+03, 1.516000e+03, 1.517000e+03, 1.518000e+03, 1.519000e+03, 1.520000e+03, 1.521000e+03], [1.522000e+03, 1.523000e+03, 1.524000e+03, 1.525000e+03, 1.526000e+03, 1.527000e+03, 1.528000e+03, 1.529000e+03, 1.530000e+03]], [[1.531000e+03, 1.532000e+03, 1.533000e+03, 1.534000e+03, 1.535000e+03, 1.536000e+03, 1.537000e+03, 1.538000e+03, 1.539000e+03], [1.540000e+03, 1.541000e+03, 1.542000e+03, 1.543000e+03, 1.544000e+03, 1.545000e+03, 1.546000e+03, 1.547000e+03, 1.548000e+03], [1.549000e+03, 1.550000e+03, 1.551000e+03, 1.552000e+03, 1.553000e+03, 1.554000e+03, 1.555000e+03, 1.556000e+03, 1.557000e+03], [1.558000e+03, 1.559000e+03, 1.560000e+03, 1.561000e+03, 1.562000e+03, 1.563000e+03, 1.564000e+03, 1.565000e+03, 1.566000e+03], [1.567000e+03, 1.568000e+03, 1.569000e+03, 1.570000e+03, 1.571000e+03, 1.572000e+03, 1.573000e+03, 1.574000e+03, 1.575000e+03], [1.576000e+03, 1.577000e+03, 1.578000e+03, 1.579000e+03, 1.580000e+03, 1.581000e+03, 1.582000e+03, 1.583000e+03, 1.584000e+03], [1.585000e+03, 1.586000e+03, 1.587000e+03, 1.588000e+03, 1.589000e+03, 1.590000e+03, 1.591000e+03, 1.592000e+03, 1.593000e+03], [1.594000e+03, 1.595000e+03, 1.596000e+03, 1.597000e+03, 1.598000e+03, 1.599000e+03, 1.600000e+03, 1.601000e+03, 1.602000e+03], [1.603000e+03, 1.604000e+03, 1.605000e+03, 1.606000e+03, 1.607000e+03, 1.608000e+03, 1.609000e+03, 1.610000e+03, 1.611000e+03], [1.612000e+03, 1.613000e+03, 1.614000e+03, 1.615000e+03, 1.616000e+03, 1.617000e+03, 1.618000e+03, 1.619000e+03, 1.620000e+03]], [[1.621000e+03, 1.622000e+03, 1.623000e+03, 1.624000e+03, 1.625000e+03, 1.626000e+03, 1.627000e+03, 1.628000e+03, 1.629000e+03], [1.630000e+03, 1.631000e+03, 1.632000e+03, 1.633000e+03, 1.634000e+03, 1.635000e+03, 1.636000e+03, 1.637000e+03, 1.638000e+03], [1.639000e+03, 1.640000e+03, 1.641000e+03, 1.642000e+03, 1.643000e+03, 1.644000e+03, 1.645000e+03, 1.646000e+03, 1.647000e+03], [1.648000e+03, 1.649000e+03, 1.650000e+03, 1.651000e+03, 1.652000e+03, 1.653000e+03, 1.654000e+03, 1.655000e+03, 1.656000e+03], [1.657000e+03, 1.658000e+03, 1.659000e+03, 1.660000e+03, 1.661000e+03, 1.662000e+03, 1.663000e+03, 1.664000e+03, 1.665000e+03], [1.666000e+03, 1.667000e+03, 1.668000e+03, 1.669000e+03, 1.670000e+03, 1.671000e+03, 1.672000e+03, 1.673000e+03, 1.674000e+03], [1.675000e+03, 1.676000e+03, 1.677000e+03, 1.678000e+03, 1.679000e+03, 1.680000e+03, 1.681000e+03, 1.682000e+03, 1.683000e+03], [1.684000e+03, 1.685000e+03, 1.686000e+03, 1.687000e+03, 1.688000e+03, 1.689000e+03, 1.690000e+03, 1.691000e+03, 1.692000e+03], [1.693000e+03, 1.694000e+03, 1.695000e+03, 1.696000e+03, 1.697000e+03, 1.698000e+03, 1.699000e+03, 1.700000e+03, 1.701000e+03], [1.702000e+03, 1.703000e+03, 1.704000e+03, 1.705000e+03, 1.706000e+03, 1.707000e+03, 1.708000e+03, 1.709000e+03, 1.710000e+03]], [[1.711000e+03, 1.712000e+03, 1.713000e+03, 1.714000e+03, 1.715000e+03, 1.716000e+03, 1.717000e+03, 1.718000e+03, 1.719000e+03], [1.720000e+03, 1.721000e+03, 1.722000e+03, 1.723000e+03, 1.724000e+03, 1.725000e+03, 1.726000e+03, 1.727000e+03, 1.728000e+03], [1.729000e+03, 1.730000e+03, 1.731000e+03, 1.732000e+03, 1.733000e+03, 1.734000e+03, 1.735000e+03, 1.736000e+03, 1.737000e+03], [1.738000e+03, 1.739000e+03, 1.740000e+03, 1.741000e+03, 1.742000e+03, 1.743000e+03, 1.744000e+03, 1.745000e+03, 1.746000e+03], [1.747000e+03, 1.748000e+03, 1.749000e+03, 1.750000e+03, 1.751000e+03, 1.752000e+03, 1.753000e+03, 1.754000e+03, 1.755000e+03], [1.756000e+03, 1.757000e+03, 1.758000e+03, 1.759000e+03, 1.760000e+03, 1.761000e+03, 1.762000e+03, 1.763000e+03, 1.764000e+03], [1.765000e+03, 1.766000e+03, 1.767000e+03, 1.768000e+03, 1.769000e+03, 1.770000e+03, 1.771000e+03, 1.772000e+03, 1.773000e+03], [1.774000e+03, 1.775000e+03, 1.776000e+03, 1.777000e+03, 1.778000e+03, 1.779000e+03, 1.780000e+03, 1.781000e+03, 1.782000e+03], [1.783000e+03, 1.784000e+03, 1.785000e+03, 1.786000e+03, 1.787000e+03, 1.788000e+03, 1.789000e+03, 1.790000e+03, 1.791000e+03], [1.792000e+03, 1.793000e+03, 1.794000e+03, 1.795000e+03, 1.796000e+03, 1.797000e+03, 1.798000e+03, 1.799000e+03, 1.800000e+03]], [[1.801000e+03, 1.802000e+03, 1.803000e+03, 1.804000e+03, 1.805000e+03, 1.806000e+03, 1.807000e+03, 1.808000e+03, 1.809000e+03], [1.810000e+03, 1.811000e+03, 1.812000e+03, 1.813000e+03, 1.814000e+03, 1.815000e+03, 1.816000e+03, 1.817000e+03, 1.818000e+03], [1.819000e+03, 1.820000e+03, 1.821000e+03, 1.822000e+03, 1.823000e+03, 1.824000e+03, 1.825000e+03, 1.826000e+03, 1.827000e+03], [1.828000e+03, 1.829000e+03, 1.830000e+03, 1.831000e+03, 1.832000e+03, 1.833000e+03, 1.834000e+03, 1.835000e+03, 1.836000e+03], [1.837000e+03, 1.838000e+03, 1.839000e+03, 1.840000e+03, 1.841000e+03, 1.842000e+03, 1.843000e+03, 1.844000e+03, 1.845000e+03], [1.846000e+03, 1.847000e+03, 1.848000e+03, 1.849000e+03, 1.850000e+03, 1.851000e+03, 1.852000e+03, 1.853000e+03, 1.854000e+03], [1.855000e+03, 1.856000e+03, 1.857000e+03, 1.858000e+03, 1.859000e+03, 1.860000e+03, 1.861000e+03, 1.862000e+03, 1.863000e+03], [1.864000e+03, 1.865000e+03, 1.866000e+03, 1.867000e+03, 1.868000e+03, 1.869000e+03, 1.870000e+03, 1.871000e+03, 1.872000e+03], [1.873000e+03, 1.874000e+03, 1.875000e+03, 1.876000e+03, 1.877000e+03, 1.878000e+03, 1.879000e+03, 1.880000e+03, 1.881000e+03], [1.882000e+03, 1.883000e+03, 1.884000e+03, 1.885000e+03, 1.886000e+03, 1.887000e+03, 1.888000e+03, 1.889000e+03, 1.890000e+03]], [[1.891000e+03, 1.892000e+03, 1.893000e+03, 1.894000e+03, 1.895000e+03, 1.896000e+03, 1.897000e+03, 1.898000e+03, 1.899000e+03], [1.900000e+03, 1.901000e+03, 1.902000e+03, 1.903000e+03, 1.904000e+03, 1.905000e+03, 1.906000e+03, 1.907000e+03, 1.908000e+03], [1.909000e+03, 1.910000e+03, 1.911000e+03, 1.912000e+03, 1.913000e+03, 1.914000e+03, 1.915000e+03, 1.916000e+03, 1.917000e+03], [1.918000e+03, 1.919000e+03, 1.920000e+03, 1.921000e+03, 1.922000e+03, 1.923000e+03, 1.924000e+03, 1.925000e+03, 1.926000e+03], [1.927000e+03, 1.928000e+03, 1.929000e+03, 1.930000e+03, 1.931000e+03, 1.932000e+03, 1.933000e+03, 1.934000e+03, 1.935000e+03], [1.936000e+03, 1.937000e+03, 1.938000e+03, 1.939000e+03, 1.940000e+03, 1.941000e+03, 1.942000e+03, 1.943000e+03, 1.944000e+03], [1.945000e+03, 1.946000e+03, 1.947000e+03, 1.948000e+03, 1.949000e+03, 1.950000e+03, 1.951000e+03, 1.952000e+03, 1.953000e+03], [1.954000e+03, 1.955000e+03, 1.956000e+03, 1.957000e+03, 1.958000e+03, 1.959000e+03, 1.960000e+03, 1.961000e+03, 1.962000e+03], [1.963000e+03, 1.964000e+03, 1.965000e+03, 1.966000e+03, 1.967000e+03, 1.968000e+03, 1.969000e+03, 1.970000e+03, 1.971000e+03], [1.972000e+03, 1.973000e+03, 1.974000e+03, 1.975000e+03, 1.976000e+03, 1.977000e+03, 1.978000e+03, 1.979000e+03, 1.980000e+03]], [[1.981000e+03, 1.982000e+03, 1.983000e+03, 1.984000e+03, 1.985000e+03, 1.986000e+03, 1.987000e+03, 1.988000e+03, 1.989000e+03], [1.990000e+03, 1.991000e+03, 1.992000e+03, 1.993000e+03, 1.994000e+03, 1.995000e+03, 1.996000e+03, 1.997000e+03, 1.998000e+03], [1.999000e+03, 2.000000e+03, 2.001000e+03, 2.002000e+03, 2.003000e+03, 2.004000e+03, 2.005000e+03, 2.006000e+03, 2.007000e+03], [2.008000e+03, 2.009000e+03, 2.010000e+03, 2.011000e+03, 2.012000e+03, 2.013000e+03, 2.014000e+03, 2.015000e+03, 2.016000e+03], [2.017000e+03, 2.018000e+03, 2.019000e+03, 2.020000e+03, 2.021000e+03, 2.022000e+03, 2.023000e+03, 2.024000e+03, 2.025000e+03], [2.026000e+03, 2.027000e+03, 2.028000e+03, 2.029000e+03, 2.030000e+03, 2.031000e+03, 2.032000e+03, 2.033000e+03, 2.034000e+03], [2.035000e+03, 2.036000e+03, 2.037000e+03, 2.038000e+03, 2.039000e+03, 2.040000e+03, 2.041000e+03, 2.042000e+03, 2.043000e+03], [2.044000e+03, 2.045000e+03, 2.046000e+03, 2.047000e+03, 2.048000e+03, 2.049000e+03, 2.050000e+03, 2.051000e+03, 2.052000e+03], [2.053000e+03, 2.054000e+03, 2.055000e+03, 2.056000e+03, 2.057000e+03, 2.058000e+03, 2.059000e+03, 2.060000e+03, 2.061000e+03], [2.062000e+03, 2.063000e+03, 2.064000e+03, 2.065000e+03, 2.066000e+03, 2.067000e+03, 2.068000e+03, 2.069000e+03, 2.070000e+03]], [[2.071000e+03, 2.072000e+03, 2.073000e+03, 2.074000e+03, 2.075000e+03, 2.076000e+03, 2.077000e+03, 2.078000e+03, 2.079000e+03], [2.080000e+03, 2.081000e+03, 2.082000e+03, 2.083000e+03, 2.084000e+03, 2.085000e+03, 2.086000e+03, 2.087000e+03, 2.088000e+03], [2.089000e+03, 2.090000e+03, 2.091000e+03, 2.092000e+03, 2.093000e+03, 2.094000e+03, 2.095000e+03, 2.096000e+03, 2.097000e+03], [2.098000e+03, 2.099000e+03, 2.100000e+03, 2.101000e+03, 2.102000e+03, 2.103000e+03, 2.104000e+03, 2.105000e+03, 2.106000e+03], [2.107000e+03, 2.108000e+03, 2.109000e+03, 2.110000e+03, 2.111000e+03, 2.112000e+03, 2.113000e+03, 2.114000e+03, 2.115000e+03], [2.116000e+03, 2.117000e+03, 2.118000e+03, 2.119000e+03, 2.120000e+03, 2.121000e+03, 2.122000e+03, 2.123000e+03, 2.124000e+03], [2.125000e+03, 2.126000e+03, 2.127000e+03, 2.128000e+03, 2.129000e+03, 2.130000e+03, 2.131000e+03, 2.132000e+03, 2.133000e+03], [2.134000e+03, 2.135000e+03, 2.136000e+03, 2.137000e+03, 2.138000e+03, 2.139000e+03, 2.140000e+03, 2.141000e+03, 2.142000e+03], [2.143000e+03, 2.144000e+03, 2.145000e+03, 2.146000e+03, 2.147000e+03, 2.148000e+03, 2.149000e+03, 2.150000e+03, 2.151000e+03], [2.152000e+03, 2.153000e+03, 2.154000e+03, 2.155000e+03, 2.156000e+03, 2.157000e+03, 2.158000e+03, 2.159000e+03, 2.160000e+03]], [[2.161000e+03, 2.162000e+03, 2.163000e+03, 2.164000e+03, 2.165000e+03, 2.166000e+03, 2.167000e+03, 2.168000e+03, 2.169000e+03], [2.170000e+03, 2.171000e+03, 2.172000e+03, 2.173000e+03, 2.174000e+03, 2.175000e+03, 2.176000e+03, 2.177000e+03, 2.178000e+03], [2.179000e+03, 2.180000e+03, 2.181000e+03, 2.182000e+03, 2.183000e+03, 2.184000e+03, 2.185000e+03, 2.186000e+03, 2.187000e+03], [2.188000e+03, 2.189000e+03, 2.190000e+03, 2.191000e+03, 2.192000e+03, 2.193000e+03, 2.194000e+03, 2.195000e+03, 2.196000e+03], [2.197000e+03, 2.198000e+03, 2.199000e+03, 2.200000e+03, 2.201000e+03, 2.202000e+03, 2.203000e+03, 2.204000e+03, 2.205000e+03], [2.206000e+03, 2.207000e+03, 2.208000e+03, 2.209000e+03, 2.210000e+03, 2.211000e+03, 2.212000e+03, 2.213000e+03, 2.214000e+03], [2.215000e+03, 2.216000e+03, 2.217000e+03, 2.218000e+03, 2.219000e+03, 2.220000e+03, 2.221000e+03, 2.222000e+03, 2.223000e+03], [2.224000e+03, 2.225000e+03, 2.226000e+03, 2.227000e+03, 2.228000e+03, 2.229000e+03, 2.230000e+03, 2.231000e+03, 2.232000e+03], [2.233000e+03, 2.234000e+03, 2.235000e+03, 2.236000e+03, 2.237000e+03, 2.238000e+03, 2.239000e+03, 2.240000e+03, 2.241000e+03], [2.242000e+03, 2.243000e+03, 2.244000e+03, 2.245000e+03, 2.246000e+03, 2.247000e+03, 2.248000e+03, 2.249000e+03, 2.250000e+03]], [[2.251000e+03, 2.252000e+03, 2.253000e+03, 2.254000e+03, 2.255000e+03, 2.256000e+03, 2.257000e+03, 2.258000e+03, 2.259000e+03], [2.260000e+03, 2.261000e+03, 2.262000e+03, 2.263000e+03, 2.264000e+03, 2.265000e+03, 2.266000e+03, 2.267000e+03, 2.268000e+03], [2.269000e+03, 2.270000e+03, 2.271000e+03, 2.272000e+03, 2.273000e+03, 2.274000e+03, 2.275000e+03, 2.276000e+03, 2.277000e+03], [2.278000e+03, 2.279000e+03, 2.280000e+03, 2.281000e+03, 2.282000e+03, 2.283000e+03, 2.284000e+03, 2.285000e+03, 2.286000e+03], [2.287000e+03, 2.288000e+03, 2.289000e+03, 2.290000e+03, 2.291000e+03, 2.292000e+03, 2.293000e+03, 2.294000e+03, 2.295000e+03], [2.296000e+03, 2.297000e+03, 2.298000e+03, 2.299000e+03, 2.300000e+03, 2.301000e+03, 2.302000e+03, 2.303000e+03, 2.304000e+03], [2.305000e+03, 2.306000e+03, 2.307000e+03, 2.308000e+03, 2.309000e+03, 2.310000e+03, 2.311000e+03, 2.312000e+03, 2.313000e+03], [2.314000e+03, 2.315000e+03, 2.316000e+03, 2.317000e+03, 2.318000e+03, 2.319000e+03, 2.320000e+03, 2.321000e+03, 2.322000e+03], [2.323000e+03, 2.324000e+03, 2.325000e+03, 2.326000e+03, 2.327000e+03, 2.328000e+03, 2.329000e+03, 2.330000e+03, 2.331000e+03], [2.332000e+03, 2.333000e+03, 2.334000e+03, 2.335000e+03, 2.336000e+03, 2.337000e+03, 2.338000e+03, 2.339000e+03, 2.340000e+03]], [[2.341000e+03, 2.342000e+03, 2.343000e+03, 2.344000e+03, 2.345000e+03, 2.346000e+03, 2.347000e+03, 2.348000e+03, 2.349000e+03], [2.350000e+03, 2.351000e+03, 2.352000e+03, 2.353000e+03, 2.354000e+03, 2.355000e+03, 2.356000e+03, 2.357000e+03, 2.358000e+03], [2.359000e+03, 2.360000e+03, 2.361000e+03, 2.362000e+03, 2.363000e+03, 2.364000e+03, 2.365000e+03, 2.366000e+03, 2.367000e+03], [2.368000e+03, 2.369000e+03, 2.370000e+03, 2.371000e+03, 2.372000e+03, 2.373000e+03, 2.374000e+03, 2.375000e+03, 2.376000e+03], [2.377000e+03, 2.378000e+03, 2.379000e+03, 2.380000e+03, 2.381000e+03, 2.382000e+03, 2.383000e+03, 2.384000e+03, 2.385000e+03], [2.386000e+03, 2.387000e+03, 2.388000e+03, 2.389000e+03, 2.390000e+03, 2.391000e+03, 2.392000e+03, 2.393000e+03, 2.394000e+03], [2.395000e+03, 2.396000e+03, 2.397000e+03, 2.398000e+03, 2.399000e+03, 2.400000e+03, 2.401000e+03, 2.402000e+03, 2.403000e+03], [2.404000e+03, 2.405000e+03, 2.406000e+03, 2.407000e+03, 2.408000e+03, 2.409000e+03, 2.410000e+03, 2.411000e+03, 2.412000e+03], [2.413000e+03, 2.414000e+03, 2.415000e+03, 2.416000e+03, 2.417000e+03, 2.418000e+03, 2.419000e+03, 2.420000e+03, 2.421000e+03], [2.422000e+03, 2.423000e+03, 2.424000e+03, 2.425000e+03, 2.426000e+03, 2.427000e+03, 2.428000e+03, 2.429000e+03, 2.430000e+03]], [[2.431000e+03, 2.432000e+03, 2.433000e+03, 2.434000e+03, 2.435000e+03, 2.436000e+03, 2.437000e+03, 2.438000e+03, 2.439000e+03], [2.440000e+03, 2.441000e+03, 2.442000e+03, 2.443000e+03, 2.444000e+03, 2.445000e+03, 2.446000e+03, 2.447000e+03, 2.448000e+03], [2.449000e+03, 2.450000e+03, 2.451000e+03, 2.452000e+03, 2.453000e+03, 2.454000e+03, 2.455000e+03, 2.456000e+03, 2.457000e+03], [2.458000e+03, 2.459000e+03, 2.460000e+03, 2.461000e+03, 2.462000e+03, 2.463000e+03, 2.464000e+03, 2.465000e+03, 2.466000e+03], [2.467000e+03, 2.468000e+03, 2.469000e+03, 2.470000e+03, 2.471000e+03, 2.472000e+03, 2.473000e+03, 2.474000e+03, 2.475000e+03], [2.476000e+03, 2.477000e+03, 2.478000e+03, 2.479000e+03, 2.480000e+03, 2.481000e+03, 2.482000e+03, 2.483000e+03, 2.484000e+03], [2.485000e+03, 2.486000e+03, 2.487000e+03, 2.488000e+03, 2.489000e+03, 2.490000e+03, 2.491000e+03, 2.492000e+03, 2.493000e+03], [2.494000e+03, 2.495000e+03, 2.496000e+03, 2.497000e+03, 2.498000e+03, 2.499000e+03, 2.500000e+03, 2.501000e+03, 2.502000e+03], [2.503000e+03, 2.504000e+03, 2.505000e+03, 2.506000e+03, 2.507000e+03, 2.508000e+03, 2.509000e+03, 2.510000e+03, 2.511000e+03], [2.512000e+03, 2.513000e+03, 2.514000e+03, 2.515000e+03, 2.516000e+03, 2.517000e+03, 2.518000e+03, 2.519000e+03, 2.520000e+03]], [[2.521000e+03, 2.522000e+03, 2.523000e+03, 2.524000e+03, 2.525000e+03, 2.526000e+03, 2.527000e+03, 2.528000e+03, 2.529000e+03], [2.530000e+03, 2.531000e+03, 2.532000e+03, 2.533000e+03, 2.534000e+03, 2.535000e+03, 2.536000e+03, 2.537000e+03, 2.538000e+03], [2.539000e+03, 2.540000e+03, 2.541000e+03, 2.542000e+03, 2.543000e+03, 2.544000e+03, 2.545000e+03, 2.546000e+03, 2.547000e+03], [2.548000e+03, 2.549000e+03, 2.550000e+03, 2.551000e+03, 2.552000e+03, 2.553000e+03, 2.554000e+03, 2.555000e+03, 2.556000e+03], [2.557000e+03, 2.558000e+03, 2.559000e+03, 2.560000e+03, 2.561000e+03, 2.562000e+03, 2.563000e+03, 2.564000e+03, 2.565000e+03], [2.566000e+03, 2.567000e+03, 2.568000e+03, 2.569000e+03, 2.570000e+03, 2.571000e+03, 2.572000e+03, 2.573000e+03, 2.574000e+03], [2.575000e+03, 2.576000e+03, 2.577000e+03, 2.578000e+03, 2.579000e+03, 2.580000e+03, 2.581000e+03, 2.582000e+03, 2.583000e+03], [2.584000e+03, 2.585000e+03, 2.586000e+03, 2.587000e+03, 2.588000e+03, 2.589000e+03, 2.590000e+03, 2.591000e+03, 2.592000e+03], [2.593000e+03, 2.594000e+03, 2.595000e+03, 2.596000e+03, 2.597000e+03, 2.598000e+03, 2.599000e+03, 2.600000e+03, 2.601000e+03], [2.602000e+03, 2.603000e+03, 2.604000e+03, 2.605000e+03, 2.606000e+03, 2.607000e+03, 2.608000e+03, 2.609000e+03, 2.610000e+03]], [[2.611000e+03, 2.612000e+03, 2.613000e+03, 2.614000e+03, 2.615000e+03, 2.616000e+03, 2.617000e+03, 2.618000e+03, 2.619000e+03], [2.620000e+03, 2.621000e+03, 2.622000e+03, 2.623000e+03, 2.624000e+03, 2.625000e+03, 2.626000e+03, 2.627000e+03, 2.628000e+03], [2.629000e+03, 2.630000e+03, 2.631000e+03, 2.632000e+03, 2.633000e+03, 2.634000e+03, 2.635000e+03, 2.636000e+03, 2.637000e+03], [2.638000e+03, 2.639000e+03, 2.640000e+03, 2.641000e+03, 2.642000e+03, 2.643000e+03, 2.644000e+03, 2.645000e+03, 2.646000e+03], [2.647000e+03, 2.648000e+03, 2.649000e+03, 2.650000e+03, 2.651000e+03, 2.652000e+03, 2.653000e+03, 2.654000e+03, 2.655000e+03], [2.656000e+03, 2.657000e+03, 2.658000e+03, 2.659000e+03, 2.660000e+03, 2.661000e+03, 2.662000e+03, 2.663000e+03, 2.664000e+03], [2.665000e+03, 2.666000e+03, 2.667000e+03, 2.668000e+03, 2.669000e+03, 2.670000e+03, 2.671000e+03, 2.672000e+03, 2.673000e+03], [2.674000e+03, 2.675000e+03, 2.676000e+03, 2.677000e+03, 2.678000e+03, 2.679000e+03, 2.680000e+03, 2.681000e+03, 2.682000e+03], [2.683000e+03, 2.684000e+03, 2.685000e+03, 2.686000e+03, 2.687000e+03, 2.688000e+03, 2.689000e+03, 2.690000e+03, 2.691000e+03], [2.692000e+03, 2.693000e+03, 2.694000e+03, 2.695000e+03, 2.696000e+03, 2.697000e+03, 2.698000e+03, 2.699000e+03, 2.700000e+03]], [[2.701000e+03, 2.702000e+03, 2.703000e+03, 2.704000e+03, 2.705000e+03, 2.706000e+03, 2.707000e+03, 2.708000e+03, 2.709000e+03], [2.710000e+03, 2.711000e+03, 2.712000e+03, 2.713000e+03, 2.714000e+03, 2.715000e+03, 2.716000e+03, 2.717000e+03, 2.718000e+03], [2.719000e+03, 2.720000e+03, 2.721000e+03, 2.722000e+03, 2.723000e+03, 2.724000e+03, 2.725000e+03, 2.726000e+03, 2.727000e+03], [2.728000e+03, 2.729000e+03, 2.730000e+03, 2.731000e+03, 2.732000e+03, 2.733000e+03, 2.734000e+03, 2.735000e+03, 2.736000e+03], [2.737000e+03, 2.738000e+03, 2.739000e+03, 2.740000e+03, 2.741000e+03, 2.742000e+03, 2.743000e+03, 2.744000e+03, 2.745000e+03], [2.746000e+03, 2.747000e+03, 2.748000e+03, 2.749000e+03, 2.750000e+03, 2.751000e+03, 2.752000e+03, 2.753000e+03, 2.754000e+03], [2.755000e+03, 2.756000e+03, 2.757000e+03, 2.758000e+03, 2.759000e+03, 2.760000e+03, 2.761000e+03, 2.762000e+03, 2.763000e+03], [2.764000e+03, 2.765000e+03, 2.766000e+03, 2.767000e+03, 2.768000e+03, 2.769000e+03, 2.770000e+03, 2.771000e+03, 2.772000e+03], [2.773000e+03, 2.774000e+03, 2.775000e+03, 2.776000e+03, 2.777000e+03, 2.778000e+03, 2.779000e+03, 2.780000e+03, 2.781000e+03], [2.782000e+03, 2.783000e+03, 2.784000e+03, 2.785000e+03, 2.786000e+03, 2.787000e+03, 2.788000e+03, 2.789000e+03, 2.790000e+03]], [[2.791000e+03, 2.792000e+03, 2.793000e+03, 2.794000e+03, 2.795000e+03, 2.796000e+03, 2.797000e+03, 2.798000e+03, 2.799000e+03], [2.800000e+03, 2.801000e+03, 2.802000e+03, 2.803000e+03, 2.804000e+03, 2.805000e+03, 2.806000e+03, 2.807000e+03, 2.808000e+03], [2.809000e+03, 2.810000e+03, 2.811000e+03, 2.812000e+03, 2.813000e+03, 2.814000e+03, 2.815000e+03, 2.816000e+03, 2.817000e+03], [2.818000e+03, 2.819000e+03, 2.820000e+03, 2.821000e+03, 2.822000e+03, 2.823000e+03, 2.824000e+03, 2.825000e+03, 2.826000e+03], [2.827000e+03, 2.828000e+03, 2.829000e+03, 2.830000e+03, 2.831000e+03, 2.832000e+03, 2.833000e+03, 2.834000e+03, 2.835000e+03], [2.836000e+03, 2.837000e+03, 2.838000e+03, 2.839000e+03, 2.840000e+03, 2.841000e+03, 2.842000e+03, 2.843000e+03, 2.844000e+03], [2.845000e+03, 2.846000e+03, 2.847000e+03, 2.848000e+03, 2.849000e+03, 2.850000e+03, 2.851000e+03, 2.852000e+03, 2.853000e+03], [2.854000e+03, 2.855000e+03, 2.856000e+03, 2.857000e+03, 2.858000e+03, 2.859000e+03, 2.860000e+03, 2.861000e+03, 2.862000e+03], [2.863000e+03, 2.864000e+03, 2.865000e+03, 2.866000e+03, 2.867000e+03, 2.868000e+03, 2.869000e+03, 2.870000e+03, 2.871000e+03], [2.872000e+03, 2.873000e+03, 2.874000e+03, 2.875000e+03, 2.876000e+03, 2.877000e+03, 2.878000e+03, 2.879000e+03, 2.880000e+03]]]]> : tensor<2x16x10x9xf64>}, %arg2: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg3: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg4: tensor<?x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]]> : tensor<2x2x2x2xf64>}) -> tensor<?x?x?x?xf64> {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<[2, 1]> : tensor<2xi64>, regionfuzz.target2, strides = dense<1> : tensor<2xi64>} ins(%arg1, %arg0 : tensor<?x?x?x?xf64>, tensor<?x?x?x?xf64>) outs(%arg4 : tensor<?x?x?x?xf64>) -> tensor<?x?x?x?xf64>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<square> {regionfuzz.target} ins(%0 : tensor<?x?x?x?xf64>) outs(%0 : tensor<?x?x?x?xf64>) -> tensor<?x?x?x?xf64>
    return %1 : tensor<?x?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1105801809
// id: "4f65bb8ee28f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[2, 1]> : tensor<2xi64>, regionfuzz.target2, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, 0, %arg7, 0] [2, 3, %9, 3] [1, 1, 1, 1] : tensor<2x3x3x3xi32> to tensor<2x3x?x3xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<2x3x3x3xi32> {regionfuzz.value = dense<0> : tensor<2x3x3x3xi32>}, %arg1: tensor<2x2x3x3xi32> {regionfuzz.value = dense<0> : tensor<2x2x3x3xi32>}, %arg2: tensor<1x1x1x3x2xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x3x2xi32>}, %arg3: tensor<2x1x2x3x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2x3x2xi32>}, %arg4: tensor<2x1x2x3x3xi32> {regionfuzz.value = dense<0> : tensor<2x1x2x3x3xi32>}, %arg5: i32 {regionfuzz.value = 0 : i32}, %arg6: i32 {regionfuzz.value = 8 : i32}) -> tensor<2x1x2x3x2xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[2, 1]> : tensor<2xi64>, regionfuzz.target2, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x3x3xi32>, tensor<2x2x3x3xi32>) outs(%arg4 : tensor<2x1x2x3x3xi32>) -> tensor<2x1x2x3x3xi32>
    %1 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 2, 3]> : tensor<3xi64>, regionfuzz.target, strides = dense<1> : tensor<3xi64>} ins(%0, %arg2 : tensor<2x1x2x3x3xi32>, tensor<1x1x1x3x2xi32>) outs(%arg3 : tensor<2x1x2x3x2xi32>) -> tensor<2x1x2x3x2xi32>
    return %1 : tensor<2x1x2x3x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d_ndhwc_dhwcf"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwcm"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 4, 0, 0, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2957097641
// id: "d8f658c01226"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.pooling_nwc_max {dilations = dense<2> : tensor<1xi64>, regionfuzz.target2, strides = dense<1> : tensor<1xi64>} ins(%arg7, %extracted_slice : tensor<`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_34 = tensor.extract_slice %arg7[0, %32, 0] [%dim, %34, %dim_1] [1, 1, 1] : tensor<?x?x?xf64> to tensor<?x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.generic","tensor.extract_slice"]
#map = affine_map<(d0, d1, d2, d3) -> (d3, d2, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2, d1)>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01]], [[8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02]], [[1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02]], [[1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02]], [[2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02]], [[2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02], [2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02]], [[2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02, 2.860000e+02, 2.870000e+02, 2.880000e+02], [2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02, 3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02]], [[3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02], [3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02], [3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02]], [[3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02], [3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02], [3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02, 3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02]], [[4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02, 4.060000e+02, 4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02, 4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02]], [[4.410000e+02, 4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02], [4.490000e+02, 4.500000e+02, 4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02], [4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02], [4.650000e+02, 4.660000e+02, 4.670000e+02, 4.680000e+02, 4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02], [4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02]], [[4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02], [4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02, 4.960000e+02], [4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02], [5.050000e+02, 5.060000e+02, 5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02, 5.110000e+02, 5.120000e+02], [5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02]], [[5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02, 5.260000e+02, 5.270000e+02, 5.280000e+02], [5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02], [5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02, 5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02], [5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02, 5.510000e+02, 5.520000e+02], [5.530000e+02, 5.540000e+02, 5.550000e+02, 5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02, 5.600000e+02]], [[5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02], [5.690000e+02, 5.700000e+02, 5.710000e+02, 5.720000e+02, 5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02], [5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02], [5.850000e+02, 5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02], [5.930000e+02, 5.940000e+02, 5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02]]]> : tensor<15x5x8xf64>}, %arg2: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg3: tensor<?x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01], [4.600000e+01, 4.700000e+01, 4.800000e+01, 4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01, 6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01, 7.300000e+01, 7.400000e+01, 7.500000e+01]], [[7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01, 8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01, 8.900000e+01, 9.000000e+01], [9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01, 9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02, 1.050000e+02], [1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02, 1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02, 1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02], [1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02, 1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02]], [[1.510000e+02, 1.520000e+02, 1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02, 1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02], [1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02, 1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02], [1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02, 1.930000e+02, 1.940000e+02, 1.950000e+02], [1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02, 2.090000e+02, 2.100000e+02], [2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02, 2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02, 2.250000e+02]], [[2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02, 2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02], [2.560000e+02, 2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02, 2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02], [2.710000e+02, 2.720000e+02, 2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02, 2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02], [2.860000e+02, 2.870000e+02, 2.880000e+02, 2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02, 2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02]], [[3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02, 3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02, 3.130000e+02, 3.140000e+02, 3.150000e+02], [3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02, 3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02, 3.290000e+02, 3.300000e+02], [3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02, 3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02, 3.450000e+02], [3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02, 3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02], [3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02, 3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02]], [[3.760000e+02, 3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02, 3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02], [3.910000e+02, 3.920000e+02, 3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02, 3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02, 4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02], [4.060000e+02, 4.070000e+02, 4.080000e+02, 4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02, 4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02], [4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02, 4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02, 4.330000e+02, 4.340000e+02, 4.350000e+02], [4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02, 4.410000e+02, 4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02, 4.490000e+02, 4.500000e+02]], [[4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02, 4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02, 4.650000e+02], [4.660000e+02, 4.670000e+02, 4.680000e+02, 4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02, 4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02], [4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02, 4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02], [4.960000e+02, 4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02, 5.050000e+02, 5.060000e+02, 5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02], [5.110000e+02, 5.120000e+02, 5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02, 5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02]], [[5.260000e+02, 5.270000e+02, 5.280000e+02, 5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02, 5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02], [5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02, 5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02, 5.510000e+02, 5.520000e+02, 5.530000e+02, 5.540000e+02, 5.550000e+02], [5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02, 5.600000e+02, 5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02, 5.690000e+02, 5.700000e+02], [5.710000e+02, 5.720000e+02, 5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02, 5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02, 5.850000e+02], [5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02, 5.930000e+02, 5.940000e+02, 5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02]]], [[[6.010000e+02, 6.020000e+02, 6.030000e+02, 6.040000e+02, 6.050000e+02, 6.060000e+02, 6.070000e+02, 6.080000e+02, 6.090000e+02, 6.100000e+02, 6.110000e+02, 6.120000e+02, 6.130000e+02, 6.140000e+02, 6.150000e+02], [6.160000e+02, 6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02, 6.220000e+02, 6.230000e+02, 6.240000e+02, 6.250000e+02, 6.260000e+02, 6.270000e+02, 6.280000e+02, 6.290000e+02, 6.300000e+02], [6.310000e+02, 6.320000e+02, 6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02, 6.380000e+02, 6.390000e+02, 6.400000e+02, 6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02], [6.460000e+02, 6.470000e+02, 6.480000e+02, 6.490000e+02, 6.500000e+02, 6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02, 6.570000e+02, 6.580000e+02, 6.590000e+02, 6.600000e+02], [6.610000e+02, 6.620000e+02, 6.630000e+02, 6.640000e+02, 6.650000e+02, 6.660000e+02, 6.670000e+02, 6.680000e+02, 6.690000e+02, 6.700000e+02, 6.710000e+02, 6.720000e+02, 6.730000e+02, 6.740000e+02, 6.750000e+02]], [[6.760000e+02, 6.770000e+02, 6.780000e+02, 6.790000e+02, 6.800000e+02, 6.810000e+02, 6.820000e+02, 6.830000e+02, 6.840000e+02, 6.850000e+02, 6.860000e+02, 6.870000e+02, 6.880000e+02, 6.890000e+02, 6.900000e+02], [6.910000e+02, 6.920000e+02, 6.930000e+02, 6.940000e+02, 6.950000e+02, 6.960000e+02, 6.970000e+02, 6.980000e+02, 6.990000e+02, 7.000000e+02, 7.010000e+02, 7.020000e+02, 7.030000e+02, 7.040000e+02, 7.050000e+02], [7.060000e+02, 7.070000e+02, 7.080000e+02, 7.090000e+02, 7.100000e+02, 7.110000e+02, 7.120000e+02, 7.130000e+02, 7.140000e+02, 7.150000e+02, 7.160000e+02, 7.170000e+02, 7.180000e+02, 7.190000e+02, 7.200000e+02], [7.210000e+02, 7.220000e+02, 7.230000e+02, 7.240000e+02, 7.250000e+02, 7.260000e+02, 7.270000e+02, 7.280000e+02, 7.290000e+02, 7.300000e+02, 7.310000e+02, 7.320000e+02, 7.330000e+02, 7.340000e+02, 7.350000e+02], [7.360000e+02, 7.370000e+02, 7.380000e+02, 7.390000e+02, 7.400000e+02, 7.410000e+02, 7.420000e+02, 7.430000e+02, 7.440000e+02, 7.450000e+02, 7.460000e+02, 7.470000e+02, 7.480000e+02, 7.490000e+02, 7.500000e+02]], [[7.510000e+02, 7.520000e+02, 7.530000e+02, 7.540000e+02, 7.550000e+02, 7.560000e+02, 7.570000e+02, 7.580000e+02, 7.590000e+02, 7.600000e+02, 7.610000e+02, 7.620000e+02, 7.630000e+02, 7.640000e+02, 7.650000e+02], [7.660000e+02, 7.670000e+02, 7.680000e+02, 7.690000e+02, 7.700000e+02, 7.710000e+02, 7.720000e+02, 7.730000e+02, 7.740000e+02, 7.750000e+02, 7.760000e+02, 7.770000e+02, 7.780000e+02, 7.790000e+02, 7.800000e+02], [7.810000e+02, 7.820000e+02, 7.830000e+02, 7.840000e+02, 7.850000e+02, 7.860000e+02, 7.870000e+02, 7.880000e+02, 7.890000e+02, 7.900000e+02, 7.910000e+02, 7.920000e+02, 7.930000e+02, 7.940000e+02, 7.950000e+02], [7.960000e+02, 7.970000e+02, 7.980000e+02, 7.990000e+02, 8.000000e+02, 8.010000e+02, 8.020000e+02, 8.030000e+02, 8.040000e+02, 8.050000e+02, 8.060000e+02, 8.070000e+02, 8.080000e+02, 8.090000e+02, 8.100000e+02], [8.110000e+02, 8.120000e+02, 8.130000e+02, 8.140000e+02, 8.150000e+02, 8.160000e+02, 8.170000e+02, 8.180000e+02, 8.190000e+02, 8.200000e+02, 8.210000e+02, 8.220000e+02, 8.230000e+02, 8.240000e+02, 8.250000e+02]], [[8.260000e+02, 8.270000e+02, 8.280000e+02, 8.290000e+02, 8.300000e+02, 8.310000e+02, 8.320000e+02, 8.330000e+02, 8.340000e+02, 8.350000e+02, 8.360000e+02, 8.370000e+02, 8.380000e+02, 8.390000e+02, 8.400000e+02], [8.410000e+02, 8.420000e+02, 8.430000e+02, 8.440000e+02, 8.450000e+02, 8.460000e+02, 8.470000e+02, 8.480000e+02, 8.490000e+02, 8.500000e+02, 8.510000e+02, 8.520000e+02, 8.530000e+02, 8.540000e+02, 8.550000e+02], [8.560000e+02, 8.570000e+02, 8.580000e+02, 8.590000e+02, 8.600000e+02, 8.610000e+02, 8.620000e+02, 8.630000e+02, 8.640000e+02, 8.650000e+02, 8.660000e+02, 8.670000e+02, 8.680000e+02, 8.690000e+02, 8.700000e+02], [8.710000e+02, 8.720000e+02, 8.730000e+02, 8.740000e+02, 8.750000e+02, 8.760000e+02, 8.770000e+02, 8.780000e+02, 8.790000e+02, 8.800000e+02, 8.810000e+02, 8.820000e+02, 8.830000e+02, 8.840000e+02, 8.850000e+02], [8.860000e+02, 8.870000e+02, 8.880000e+02, 8.890000e+02, 8.900000e+02, 8.910000e+02, 8.920000e+02, 8.930000e+02, 8.940000e+02, 8.950000e+02, 8.960000e+02, 8.970000e+02, 8.980000e+02, 8.990000e+02, 9.000000e+02]], [[9.010000e+02, 9.020000e+02, 9.030000e+02, 9.040000e+02, 9.050000e+02, 9.060000e+02, 9.070000e+02, 9.080000e+02, 9.090000e+02, 9.100000e+02, 9.110000e+02, 9.120000e+02, 9.130000e+02, 9.140000e+02, 9.150000e+02], [9.160000e+02, 9.170000e+02, 9.180000e+02, 9.190000e+02, 9.200000e+02, 9.210000e+02, 9.220000e+02, 9.230000e+02, 9.240000e+02, 9.250000e+02, 9.260000e+02, 9.270000e+02, 9.280000e+02, 9.290000e+02, 9.300000e+02], [9.310000e+02, 9.320000e+02, 9.330000e+02, 9.340000e+02, 9.350000e+02, 9.360000e+02, 9.370000e+02, 9.380000e+02, 9.390000e+02, 9.400000e+02, 9.410000e+02, 9.420000e+02, 9.430000e+02, 9.440000e+02, 9.450000e+02], [9.460000e+02, 9.470000e+02, 9.480000e+02, 9.490000e+02, 9.500000e+02, 9.510000e+02, 9.520000e+02, 9.530000e+02, 9.540000e+02, 9.550000e+02, 9.560000e+02, 9.570000e+02, 9.580000e+02, 9.590000e+02, 9.600000e+02], [9.610000e+02, 9.620000e+02, 9.630000e+02, 9.640000e+02, 9.650000e+02, 9.660000e+02, 9.670000e+02, 9.680000e+02, 9.690000e+02, 9.700000e+02, 9.710000e+02, 9.720000e+02, 9.730000e+02, 9.740000e+02, 9.750000e+02]], [[9.760000e+02, 9.770000e+02, 9.780000e+02, 9.790000e+02, 9.800000e+02, 9.810000e+02, 9.820000e+02, 9.830000e+02, 9.840000e+02, 9.850000e+02, 9.860000e+02, 9.870000e+02, 9.880000e+02, 9.890000e+02, 9.900000e+02], [9.910000e+02, 9.920000e+02, 9.930000e+02, 9.940000e+02, 9.950000e+02, 9.960000e+02, 9.970000e+02, 9.980000e+02, 9.990000e+02, 1.000000e+03, 1.001000e+03, 1.002000e+03, 1.003000e+03, 1.004000e+03, 1.005000e+03], [1.006000e+03, 1.007000e+03, 1.008000e+03, 1.009000e+03, 1.010000e+03, 1.011000e+03, 1.012000e+03, 1.013000e+03, 1.014000e+03, 1.015000e+03, 1.016000e+03, 1.017000e+03, 1.018000e+03, 1.019000e+03, 1.020000e+03], [1.021000e+03, 1.022000e+03, 1.023000e+03, 1.024000e+03, 1.025000e+03, 1.026000e+03, 1.027000e+03, 1.028000e+03, 1.029000e+03, 1.030000e+03, 1.031000e+03, 1.032000e+03, 1.033000e+03, 1.034000e+03, 1.035000e+03], [1.036000e+03, 1.037000e+03, 1.038000e+03, 1.039000e+03, 1.040000e+03, 1.041000e+03, 1.042000e+03, 1.043000e+03, 1.044000e+03, 1.045000e+03, 1.046000e+03, 1.047000e+03, 1.048000e+03, 1.049000e+03, 1.050000e+03]], [[1.051000e+03, 1.052000e+03, 1.053000e+03, 1.054000e+03, 1.055000e+03, 1.056000e+03, 1.057000e+03, 1.058000e+03, 1.059000e+03, 1.060000e+03, 1.061000e+03, 1.062000e+03, 1.063000e+03, 1.064000e+03, 1.065000e+03], [1.066000e+03, 1.067000e+03, 1.068000e+03, 1.069000e+03, 1.070000e+03, 1.071000e+03, 1.072000e+03, 1.073000e+03, 1.074000e+03, 1.075000e+03, 1.076000e+03, 1.077000e+03, 1.078000e+03, 1.079000e+03, 1.080000e+03], [1.081000e+03, 1.082000e+03, 1.083000e+03, 1.084000e+03, 1.085000e+03, 1.086000e+03, 1.087000e+03, 1.088000e+03, 1.089000e+03, 1.090000e+03, 1.091000e+03, 1.092000e+03, 1.093000e+03, 1.094000e+03, 1.095000e+03], [1.096000e+03, 1.097000e+03, 1.098000e+03, 1.099000e+03, 1.100000e+03, 1.101000e+03, 1.102000e+03, 1.103000e+03, 1.104000e+03, 1.105000e+03, 1.106000e+03, 1.107000e+03, 1.108000e+03, 1.109000e+03, 1.110000e+03], [1.111000e+03, 1.112000e+03, 1.113000e+03, 1.114000e+03, 1.115000e+03, 1.116000e+03, 1.117000e+03, 1.118000e+03, 1.119000e+03, 1.120000e+03, 1.121000e+03, 1.122000e+03, 1.123000e+03, 1.124000e+03, 1.125000e+03]], [[1.126000e+03, 1.127000e+03, 1.128000e+03, 1.129000e+03, 1.130000e+03, 1.131000e+03, 1.132000e+03, 1.133000e+03, 1.134000e+03, 1.135000e+03, 1.136000e+03, 1.137000e+03, 1.138000e+03, 1.139000e+03, 1.140000e+03], [1.141000e+03, 1.142000e+03, 1.143000e+03, 1.144000e+03, 1.145000e+03, 1.146000e+03, 1.147000e+03, 1.148000e+03, 1.149000e+03, 1.150000e+03, 1.151000e+03, 1.152000e+03, 1.153000e+03, 1.154000e+03, 1.155000e+03], [1.156000e+03, 1.157000e+03, 1.158000e+03, 1.159000e+03, 1.160000e+03, 1.161000e+03, 1.162000e+03, 1.163000e+03, 1.164000e+03, 1.165000e+03, 1.166000e+03, 1.167000e+03, 1.168000e+03, 1.169000e+03, 1.170000e+03], [1.171000e+03, 1.172000e+03, 1.173000e+03, 1.174000e+03, 1.175000e+03, 1.176000e+03, 1.177000e+03, 1.178000e+03, 1.179000e+03, 1.180000e+03, 1.181000e+03, 1.182000e+03, 1.183000e+03, 1.184000e+03, 1.185000e+03], [1.186000e+03, 1.187000e+03, 1.188000e+03, 1.189000e+03, 1.190000e+03, 1.191000e+03, 1.192000e+03, 1.193000e+03, 1.194000e+03, 1.195000e+03, 1.196000e+03, 1.197000e+03, 1.198000e+03, 1.199000e+03, 1.200000e+03]]]]> : tensor<2x8x5x15xf64>}, %arg4: tensor<?x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01]], [[8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02]], [[1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02]], [[1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02]], [[2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02]], [[2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02], [2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02]], [[2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02, 2.860000e+02, 2.870000e+02, 2.880000e+02], [2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02, 3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02]], [[3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02], [3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02], [3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02]], [[3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02], [3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02], [3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02, 3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02]], [[4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02, 4.060000e+02, 4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02, 4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02]], [[4.410000e+02, 4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02], [4.490000e+02, 4.500000e+02, 4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02], [4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02], [4.650000e+02, 4.660000e+02, 4.670000e+02, 4.680000e+02, 4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02], [4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02]], [[4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02], [4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02, 4.960000e+02], [4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02], [5.050000e+02, 5.060000e+02, 5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02, 5.110000e+02, 5.120000e+02], [5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02]], [[5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02, 5.260000e+02, 5.270000e+02, 5.280000e+02], [5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02], [5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02, 5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02], [5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02, 5.510000e+02, 5.520000e+02], [5.530000e+02, 5.540000e+02, 5.550000e+02, 5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02, 5.600000e+02]], [[5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02], [5.690000e+02, 5.700000e+02, 5.710000e+02, 5.720000e+02, 5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02], [5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02], [5.850000e+02, 5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02], [5.930000e+02, 5.940000e+02, 5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02]]], [[[6.010000e+02, 6.020000e+02, 6.030000e+02, 6.040000e+02, 6.050000e+02, 6.060000e+02, 6.070000e+02, 6.080000e+02], [6.090000e+02, 6.100000e+02, 6.110000e+02, 6.120000e+02, 6.130000e+02, 6.140000e+02, 6.150000e+02, 6.160000e+02], [6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02, 6.220000e+02, 6.230000e+02, 6.240000e+02], [6.250000e+02, 6.260000e+02, 6.270000e+02, 6.280000e+02, 6.290000e+02, 6.300000e+02, 6.310000e+02, 6.320000e+02], [6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02, 6.380000e+02, 6.390000e+02, 6.400000e+02]], [[6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02, 6.460000e+02, 6.470000e+02, 6.480000e+02], [6.490000e+02, 6.500000e+02, 6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02], [6.570000e+02, 6.580000e+02, 6.590000e+02, 6.600000e+02, 6.610000e+02, 6.620000e+02, 6.630000e+02, 6.640000e+02], [6.650000e+02, 6.660000e+02, 6.670000e+02, 6.680000e+02, 6.690000e+02, 6.700000e+02, 6.710000e+02, 6.720000e+02], [6.730000e+02, 6.740000e+02, 6.750000e+02, 6.760000e+02, 6.770000e+02, 6.780000e+02, 6.790000e+02, 6.800000e+02]], [[6.810000e+02, 6.820000e+02, 6.830000e+02, 6.840000e+02, 6.850000e+02, 6.860000e+02, 6.870000e+02, 6.880000e+02], [6.890000e+02, 6.900000e+02, 6.910000e+02, 6.920000e+02, 6.930000e+02, 6.940000e+02, 6.950000e+02, 6.960000e+02], [6.970000e+02, 6.980000e+02, 6.990000e+02, 7.000000e+02, 7.010000e+02, 7.020000e+02, 7.030000e+02, 7.040000e+02], [7.050000e+02, 7.060000e+02, 7.070000e+02, 7.080000e+02, 7.090000e+02, 7.100000e+02, 7.110000e+02, 7.120000e+02], [7.130000e+02, 7.140000e+02, 7.150000e+02, 7.160000e+02, 7.170000e+02, 7.180000e+02, 7.190000e+02, 7.200000e+02]], [[7.210000e+02, 7.220000e+02, 7.230000e+02, 7.240000e+02, 7.250000e+02, 7.260000e+02, 7.270000e+02, 7.280000e+02], [7.290000e+02, 7.300000e+02, 7.310000e+02, 7.320000e+02, 7.330000e+02, 7.340000e+02, 7.350000e+02, 7.360000e+02], [7.370000e+02, 7.380000e+02, 7.390000e+02, 7.400000e+02, 7.410000e+02, 7.420000e+02, 7.430000e+02, 7.440000e+02], [7.450000e+02, 7.460000e+02, 7.470000e+02, 7.480000e+02, 7.490000e+02, 7.500000e+02, 7.510000e+02, 7.520000e+02], [7.530000e+02, 7.540000e+02, 7.550000e+02, 7.560000e+02, 7.570000e+02, 7.580000e+02, 7.590000e+02, 7.600000e+02]], [[7.610000e+02, 7.620000e+02, 7.630000e+02, 7.640000e+02, 7.650000e+02, 7.660000e+02, 7.670000e+02, 7.680000e+02], [7.690000e+02, 7.700000e+02, 7.710000e+02, 7.720000e+02, 7.730000e+02, 7.740000e+02, 7.750000e+02, 7.760000e+02], [7.770000e+02, 7.780000e+02, 7.790000e+02, 7.800000e+02, 7.810000e+02, 7.820000e+02, 7.830000e+02, 7.840000e+02], [7.850000e+02, 7.860000e+02, 7.870000e+02, 7.880000e+02, 7.890000e+02, 7.900000e+02, 7.910000e+02, 7.920000e+02], [7.930000e+02, 7.940000e+02, 7.950000e+02, 7.960000e+02, 7.970000e+02, 7.980000e+02, 7.990000e+02, 8.000000e+02]], [[8.010000e+02, 8.020000e+02, 8.030000e+02, 8.040000e+02, 8.050000e+02, 8.060000e+02, 8.070000e+02, 8.080000e+02], [8.090000e+02, 8.100000e+02, 8.110000e+02, 8.120000e+02, 8.130000e+02, 8.140000e+02, 8.150000e+02, 8.160000e+02], [8.170000e+02, 8.180000e+02, 8.190000e+02, 8.200000e+02, 8.210000e+02, 8.220000e+02, 8.230000e+02, 8.240000e+02], [8.250000e+02, 8.260000e+02, 8.270000e+02, 8.280000e+02, 8.290000e+02, 8.300000e+02, 8.310000e+02, 8.320000e+02], [8.330000e+02, 8.340000e+02, 8.350000e+02, 8.360000e+02, 8.370000e+02, 8.380000e+02, 8.390000e+02, 8.400000e+02]], [[8.410000e+02, 8.420000e+02, 8.430000e+02, 8.440000e+02, 8.450000e+02, 8.460000e+02, 8.470000e+02, 8.480000e+02], [8.490000e+02, 8.500000e+02, 8.510000e+02, 8.520000e+02, 8.530000e+02, 8.540000e+02, 8.550000e+02, 8.560000e+02], [8.570000e+02, 8.580000e+02, 8.590000e+02, 8.600000e+02, 8.610000e+02, 8.620000e+02, 8.630000e+02, 8.640000e+02], [8.650000e+02, 8.660000e+02, 8.670000e+02, 8.680000e+02, 8.690000e+02, 8.700000e+02, 8.710000e+02, 8.720000e+02], [8.730000e+02, 8.740000e+02, 8.750000e+02, 8.760000e+02, 8.770000e+02, 8.780000e+02, 8.790000e+02, 8.800000e+02]], [[8.810000e+02, 8.820000e+02, 8.830000e+02, 8.840000e+02, 8.850000e+02, 8.860000e+02, 8.870000e+02, 8.880000e+02], [8.890000e+02, 8.900000e+02, 8.910000e+02, 8.920000e+02, 8.930000e+02, 8.940000e+02, 8.950000e+02, 8.960000e+02], [8.970000e+02, 8.980000e+02, 8.990000e+02, 9.000000e+02, 9.010000e+02, 9.020000e+02, 9.030000e+02, 9.040000e+02], [9.050000e+02, 9.060000e+02, 9.070000e+02, 9.080000e+02, 9.090000e+02, 9.100000e+02, 9.110000e+02, 9.120000e+02], [9.130000e+02, 9.140000e+02, 9.150000e+02, 9.160000e+02, 9.170000e+02, 9.180000e+02, 9.190000e+02, 9.200000e+02]], [[9.210000e+02, 9.220000e+02, 9.230000e+02, 9.240000e+02, 9.250000e+02, 9.260000e+02, 9.270000e+02, 9.280000e+02], [9.290000e+02, 9.300000e+02, 9.310000e+02, 9.320000e+02, 9.330000e+02, 9.340000e+02, 9.350000e+02, 9.360000e+02], [9.370000e+02, 9.380000e+02, 9.390000e+02, 9.400000e+02, 9.410000e+02, 9.420000e+02, 9.430000e+02, 9.440000e+02], [9.450000e+02, 9.460000e+02, 9.470000e+02, 9.480000e+02, 9.490000e+02, 9.500000e+02, 9.510000e+02, 9.520000e+02], [9.530000e+02, 9.540000e+02, 9.550000e+02, 9.560000e+02, 9.570000e+02, 9.580000e+02, 9.590000e+02, 9.600000e+02]], [[9.610000e+02, 9.620000e+02, 9.630000e+02, 9.640000e+02, 9.650000e+02, 9.660000e+02, 9.670000e+02, 9.680000e+02], [9.690000e+02, 9.700000e+02, 9.710000e+02, 9.720000e+02, 9.730000e+02, 9.740000e+02, 9.750000e+02, 9.760000e+02], [9.770000e+02, 9.780000e+02, 9.790000e+02, 9.800000e+02, 9.810000e+02, 9.820000e+02, 9.830000e+02, 9.840000e+02], [9.850000e+02, 9.860000e+02, 9.870000e+02, 9.880000e+02, 9.890000e+02, 9.900000e+02, 9.910000e+02, 9.920000e+02], [9.930000e+02, 9.940000e+02, 9.950000e+02, 9.960000e+02, 9.970000e+02, 9.980000e+02, 9.990000e+02, 1.000000e+03]], [[1.001000e+03, 1.002000e+03, 1.003000e+03, 1.004000e+03, 1.005000e+03, 1.006000e+03, 1.007000e+03, 1.008000e+03], [1.009000e+03, 1.010000e+03, 1.011000e+03, 1.012000e+03, 1.013000e+03, 1.014000e+03, 1.015000e+03, 1.016000e+03], [1.017000e+03, 1.018000e+03, 1.019000e+03, 1.020000e+03, 1.021000e+03, 1.022000e+03, 1.023000e+03, 1.024000e+03], [1.025000e+03, 1.026000e+03, 1.027000e+03, 1.028000e+03, 1.029000e+03, 1.030000e+03, 1.031000e+03, 1.032000e+03], [1.033000e+03, 1.034000e+03, 1.035000e+03, 1.036000e+03, 1.037000e+03, 1.038000e+03, 1.039000e+03, 1.040000e+03]], [[1.041000e+03, 1.042000e+03, 1.043000e+03, 1.044000e+03, 1.045000e+03, 1.046000e+03, 1.047000e+03, 1.048000e+03], [1.049000e+03, 1.050000e+03, 1.051000e+03, 1.052000e+03, 1.053000e+03, 1.054000e+03, 1.055000e+03, 1.056000e+03], [1.057000e+03, 1.058000e+03, 1.059000e+03, 1.060000e+03, 1.061000e+03, 1.062000e+03, 1.063000e+03, 1.064000e+03], [1.065000e+03, 1.066000e+03, 1.067000e+03, 1.068000e+03, 1.069000e+03, 1.070000e+03, 1.071000e+03, 1.072000e+03], [1.073000e+03, 1.074000e+03, 1.075000e+03, 1.076000e+03, 1.077000e+03, 1.078000e+03, 1.079000e+03, 1.080000e+03]], [[1.081000e+03, 1.082000e+03, 1.083000e+03, 1.084000e+03, 1.085000e+03, 1.086000e+03, 1.087000e+03, 1.088000e+03], [1.089000e+03, 1.090000e+03, 1.091000e+03, 1.092000e+03, 1.093000e+03, 1.094000e+03, 1.095000e+03, 1.096000e+03], [1.097000e+03, 1.098000e+03, 1.099000e+03, 1.100000e+03, 1.101000e+03, 1.102000e+03, 1.103000e+03, 1.104000e+03], [1.105000e+03, 1.106000e+03, 1.107000e+03, 1.108000e+03, 1.109000e+03, 1.110000e+03, 1.111000e+03, 1.112000e+03], [1.113000e+03, 1.114000e+03, 1.115000e+03, 1.116000e+03, 1.117000e+03, 1.118000e+03, 1.119000e+03, 1.120000e+03]], [[1.121000e+03, 1.122000e+03, 1.123000e+03, 1.124000e+03, 1.125000e+03, 1.126000e+03, 1.127000e+03, 1.128000e+03], [1.129000e+03, 1.130000e+03, 1.131000e+03, 1.132000e+03, 1.133000e+03, 1.134000e+03, 1.135000e+03, 1.136000e+03], [1.137000e+03, 1.138000e+03, 1.139000e+03, 1.140000e+03, 1.141000e+03, 1.142000e+03, 1.143000e+03, 1.144000e+03], [1.145000e+03, 1.146000e+03, 1.147000e+03, 1.148000e+03, 1.149000e+03, 1.150000e+03, 1.151000e+03, 1.152000e+03], [1.153000e+03, 1.154000e+03, 1.155000e+03, 1.156000e+03, 1.157000e+03, 1.158000e+03, 1.159000e+03, 1.160000e+03]], [[1.161000e+03, 1.162000e+03, 1.163000e+03, 1.164000e+03, 1.165000e+03, 1.166000e+03, 1.167000e+03, 1.168000e+03], [1.169000e+03, 1.170000e+03, 1.171000e+03, 1.172000e+03, 1.173000e+03, 1.174000e+03, 1.175000e+03, 1.176000e+03], [1.177000e+03, 1.178000e+03, 1.179000e+03, 1.180000e+03, 1.181000e+03, 1.182000e+03, 1.183000e+03, 1.184000e+03], [1.185000e+03, 1.186000e+03, 1.187000e+03, 1.188000e+03, 1.189000e+03, 1.190000e+03, 1.191000e+03, 1.192000e+03], [1.193000e+03, 1.194000e+03, 1.195000e+03, 1.196000e+03, 1.197000e+03, 1.198000e+03, 1.199000e+03, 1.200000e+03]]]]> : tensor<2x15x5x8xf64>}, %arg5: tensor<2x?x5x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01], [4.600000e+01, 4.700000e+01, 4.800000e+01, 4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01, 6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01, 7.300000e+01, 7.400000e+01, 7.500000e+01]], [[7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01, 8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01, 8.900000e+01, 9.000000e+01], [9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01, 9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02, 1.050000e+02], [1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02, 1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02, 1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02], [1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02, 1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02]], [[1.510000e+02, 1.520000e+02, 1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02, 1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02], [1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02, 1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02], [1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02, 1.930000e+02, 1.940000e+02, 1.950000e+02], [1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02, 2.090000e+02, 2.100000e+02], [2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02, 2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02, 2.250000e+02]], [[2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02, 2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02], [2.560000e+02, 2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02, 2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02], [2.710000e+02, 2.720000e+02, 2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02, 2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02], [2.860000e+02, 2.870000e+02, 2.880000e+02, 2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02, 2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02]], [[3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02, 3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02, 3.130000e+02, 3.140000e+02, 3.150000e+02], [3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02, 3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02, 3.290000e+02, 3.300000e+02], [3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02, 3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02, 3.450000e+02], [3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02, 3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02], [3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02, 3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02]], [[3.760000e+02, 3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02, 3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02], [3.910000e+02, 3.920000e+02, 3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02, 3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02, 4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02], [4.060000e+02, 4.070000e+02, 4.080000e+02, 4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02, 4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02], [4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02, 4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02, 4.330000e+02, 4.340000e+02, 4.350000e+02], [4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02, 4.410000e+02, 4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02, 4.490000e+02, 4.500000e+02]], [[4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02, 4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02, 4.650000e+02], [4.660000e+02, 4.670000e+02, 4.680000e+02, 4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02, 4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02], [4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02, 4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02], [4.960000e+02, 4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02, 5.050000e+02, 5.060000e+02, 5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02], [5.110000e+02, 5.120000e+02, 5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02, 5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02]], [[5.260000e+02, 5.270000e+02, 5.280000e+02, 5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02, 5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02], [5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02, 5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02, 5.510000e+02, 5.520000e+02, 5.530000e+02, 5.540000e+02, 5.550000e+02], [5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02, 5.600000e+02, 5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02, 5.690000e+02, 5.700000e+02], [5.710000e+02, 5.720000e+02, 5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02, 5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02, 5.850000e+02], [5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02, 5.930000e+02, 5.940000e+02, 5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02]]], [[[6.010000e+02, 6.020000e+02, 6.030000e+02, 6.040000e+02, 6.050000e+02, 6.060000e+02, 6.070000e+02, 6.080000e+02, 6.090000e+02, 6.100000e+02, 6.110000e+02, 6.120000e+02, 6.130000e+02, 6.140000e+02, 6.150000e+02], [6.160000e+02, 6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02, 6.220000e+02, 6.230000e+02, 6.240000e+02, 6.250000e+02, 6.260000e+02, 6.270000e+02, 6.280000e+02, 6.290000e+02, 6.300000e+02], [6.310000e+02, 6.320000e+02, 6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02, 6.380000e+02, 6.390000e+02, 6.400000e+02, 6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02], [6.460000e+02, 6.470000e+02, 6.480000e+02, 6.490000e+02, 6.500000e+02, 6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02, 6.570000e+02, 6.580000e+02, 6.590000e+02, 6.600000e+02], [6.610000e+02, 6.620000e+02, 6.630000e+02, 6.640000e+02, 6.650000e+02, 6.660000e+02, 6.670000e+02, 6.680000e+02, 6.690000e+02, 6.700000e+02, 6.710000e+02, 6.720000e+02, 6.730000e+02, 6.740000e+02, 6.750000e+02]], [[6.760000e+02, 6.770000e+02, 6.780000e+02, 6.790000e+02, 6.800000e+02, 6.810000e+02, 6.820000e+02, 6.830000e+02, 6.840000e+02, 6.850000e+02, 6.860000e+02, 6.870000e+02, 6.880000e+02, 6.890000e+02, 6.900000e+02], [6.910000e+02, 6.920000e+02, 6.930000e+02, 6.940000e+02, 6.950000e+02, 6.960000e+02, 6.970000e+02, 6.980000e+02, 6.990000e+02, 7.000000e+02, 7.010000e+02, 7.020000e+02, 7.030000e+02, 7.040000e+02, 7.050000e+02], [7.060000e+02, 7.070000e+02, 7.080000e+02, 7.090000e+02, 7.100000e+02, 7.110000e+02, 7.120000e+02, 7.130000e+02, 7.140000e+02, 7.150000e+02, 7.160000e+02, 7.170000e+02, 7.180000e+02, 7.190000e+02, 7.200000e+02], [7.210000e+02, 7.220000e+02, 7.230000e+02, 7.240000e+02, 7.250000e+02, 7.260000e+02, 7.270000e+02, 7.280000e+02, 7.290000e+02, 7.300000e+02, 7.310000e+02, 7.320000e+02, 7.330000e+02, 7.340000e+02, 7.350000e+02], [7.360000e+02, 7.370000e+02, 7.380000e+02, 7.390000e+02, 7.400000e+02, 7.410000e+02, 7.420000e+02, 7.430000e+02, 7.440000e+02, 7.450000e+02, 7.460000e+02, 7.470000e+02, 7.480000e+02, 7.490000e+02, 7.500000e+02]], [[7.510000e+02, 7.520000e+02, 7.530000e+02, 7.540000e+02, 7.550000e+02, 7.560000e+02, 7.570000e+02, 7.580000e+02, 7.590000e+02, 7.600000e+02, 7.610000e+02, 7.620000e+02, 7.630000e+02, 7.640000e+02, 7.650000e+02], [7.660000e+02, 7.670000e+02, 7.680000e+02, 7.690000e+02, 7.700000e+02, 7.710000e+02, 7.720000e+02, 7.730000e+02, 7.740000e+02, 7.750000e+02, 7.760000e+02, 7.770000e+02, 7.780000e+02, 7.790000e+02, 7.800000e+02], [7.810000e+02, 7.820000e+02, 7.830000e+02, 7.840000e+02, 7.850000e+02, 7.860000e+02, 7.870000e+02, 7.880000e+02, 7.890000e+02, 7.900000e+02, 7.910000e+02, 7.920000e+02, 7.930000e+02, 7.940000e+02, 7.950000e+02], [7.960000e+02, 7.970000e+02, 7.980000e+02, 7.990000e+02, 8.000000e+02, 8.010000e+02, 8.020000e+02, 8.030000e+02, 8.040000e+02, 8.050000e+02, 8.060000e+02, 8.070000e+02, 8.080000e+02, 8.090000e+02, 8.100000e+02], [8.110000e+02, 8.120000e+02, 8.130000e+02, 8.140000e+02, 8.150000e+02, 8.160000e+02, 8.170000e+02, 8.180000e+02, 8.190000e+02, 8.200000e+02, 8.210000e+02, 8.220000e+02, 8.230000e+02, 8.240000e+02, 8.250000e+02]], [[8.260000e+02, 8.270000e+02, 8.280000e+02, 8.290000e+02, 8.300000e+02, 8.310000e+02, 8.320000e+02, 8.330000e+02, 8.340000e+02, 8.350000e+02, 8.360000e+02, 8.370000e+02, 8.380000e+02, 8.390000e+02, 8.400000e+02], [8.410000e+02, 8.420000e+02, 8.430000e+02, 8.440000e+02, 8.450000e+02, 8.460000e+02, 8.470000e+02, 8.480000e+02, 8.490000e+02, 8.500000e+02, 8.510000e+02, 8.520000e+02, 8.530000e+02, 8.540000e+02, 8.550000e+02], [8.560000e+02, 8.570000e+02, 8.580000e+02, 8.590000e+02, 8.600000e+02, 8.610000e+02, 8.620000e+02, 8.630000e+02, 8.640000e+02, 8.650000e+02, 8.660000e+02, 8.670000e+02, 8.680000e+02, 8.690000e+02, 8.700000e+02], [8.710000e+02, 8.720000e+02, 8.730000e+02, 8.740000e+02, 8.750000e+02, 8.760000e+02, 8.770000e+02, 8.780000e+02, 8.790000e+02, 8.800000e+02, 8.810000e+02, 8.820000e+02, 8.830000e+02, 8.840000e+02, 8.850000e+02], [8.860000e+02, 8.870000e+02, 8.880000e+02, 8.890000e+02, 8.900000e+02, 8.910000e+02, 8.920000e+02, 8.930000e+02, 8.940000e+02, 8.950000e+02, 8.960000e+02, 8.970000e+02, 8.980000e+02, 8.990000e+02, 9.000000e+02]], [[9.010000e+02, 9.020000e+02, 9.030000e+02, 9.040000e+02, 9.050000e+02, 9.060000e+02, 9.070000e+02, 9.080000e+02, 9.090000e+02, 9.100000e+02, 9.110000e+02, 9.120000e+02, 9.130000e+02, 9.140000e+02, 9.150000e+02], [9.160000e+02, 9.170000e+02, 9.180000e+02, 9.190000e+02, 9.200000e+02, 9.210000e+02, 9.220000e+02, 9.230000e+02, 9.240000e+02, 9.250000e+02, 9.260000e+02, 9.270000e+02, 9.280000e+02, 9.290000e+02, 9.300000e+02], [9.310000e+02, 9.320000e+02, 9.330000e+02, 9.340000e+02, 9.350000e+02, 9.360000e+02, 9.370000e+02, 9.380000e+02, 9.390000e+02, 9.400000e+02, 9.410000e+02, 9.420000e+02, 9.430000e+02, 9.440000e+02, 9.450000e+02], [9.460000e+02, 9.470000e+02, 9.480000e+02, 9.490000e+02, 9.500000e+02, 9.510000e+02, 9.520000e+02, 9.530000e+02, 9.540000e+02, 9.550000e+02, 9.560000e+02, 9.570000e+02, 9.580000e+02, 9.590000e+02, 9.600000e+02], [9.610000e+02, 9.620000e+02, 9.630000e+02, 9.640000e+02, 9.650000e+02, 9.660000e+02, 9.670000e+02, 9.680000e+02, 9.690000e+02, 9.700000e+02, 9.710000e+02, 9.720000e+02, 9.730000e+02, 9.740000e+02, 9.750000e+02]], [[9.760000e+02, 9.770000e+02, 9.780000e+02, 9.790000e+02, 9.800000e+02, 9.810000e+02, 9.820000e+02, 9.830000e+02, 9.840000e+02, 9.850000e+02, 9.860000e+02, 9.870000e+02, 9.880000e+02, 9.890000e+02, 9.900000e+02], [9.910000e+02, 9.920000e+02, 9.930000e+02, 9.940000e+02, 9.950000e+02, 9.960000e+02, 9.970000e+02, 9.980000e+02, 9.990000e+02, 1.000000e+03, 1.001000e+03, 1.002000e+03, 1.003000e+03, 1.004000e+03, 1.005000e+03], [1.006000e+03, 1.007000e+03, 1.008000e+03, 1.009000e+03, 1.010000e+03, 1.011000e+03, 1.012000e+03, 1.013000e+03, 1.014000e+03, 1.015000e+03, 1.016000e+03, 1.017000e+03, 1.018000e+03, 1.019000e+03, 1.020000e+03], [1.021000e+03, 1.022000e+03, 1.023000e+03, 1.024000e+03, 1.025000e+03, 1.026000e+03, 1.027000e+03, 1.028000e+03, 1.029000e+03, 1.030000e+03, 1.031000e+03, 1.032000e+03, 1.033000e+03, 1.034000e+03, 1.035000e+03], [1.036000e+03, 1.037000e+03, 1.038000e+03, 1.039000e+03, 1.040000e+03, 1.041000e+03, 1.042000e+03, 1.043000e+03, 1.044000e+03, 1.045000e+03, 1.046000e+03, 1.047000e+03, 1.048000e+03, 1.049000e+03, 1.050000e+03]], [[1.051000e+03, 1.052000e+03, 1.053000e+03, 1.054000e+03, 1.055000e+03, 1.056000e+03, 1.057000e+03, 1.058000e+03, 1.059000e+03, 1.060000e+03, 1.061000e+03, 1.062000e+03, 1.063000e+03, 1.064000e+03, 1.065000e+03], [1.066000e+03, 1.067000e+03, 1.068000e+03, 1.069000e+03, 1.070000e+03, 1.071000e+03, 1.072000e+03, 1.073000e+03, 1.074000e+03, 1.075000e+03, 1.076000e+03, 1.077000e+03, 1.078000e+03, 1.079000e+03, 1.080000e+03], [1.081000e+03, 1.082000e+03, 1.083000e+03, 1.084000e+03, 1.085000e+03, 1.086000e+03, 1.087000e+03, 1.088000e+03, 1.089000e+03, 1.090000e+03, 1.091000e+03, 1.092000e+03, 1.093000e+03, 1.094000e+03, 1.095000e+03], [1.096000e+03, 1.097000e+03, 1.098000e+03, 1.099000e+03, 1.100000e+03, 1.101000e+03, 1.102000e+03, 1.103000e+03, 1.104000e+03, 1.105000e+03, 1.106000e+03, 1.107000e+03, 1.108000e+03, 1.109000e+03, 1.110000e+03], [1.111000e+03, 1.112000e+03, 1.113000e+03, 1.114000e+03, 1.115000e+03, 1.116000e+03, 1.117000e+03, 1.118000e+03, 1.119000e+03, 1.120000e+03, 1.121000e+03, 1.122000e+03, 1.123000e+03, 1.124000e+03, 1.125000e+03]], [[1.126000e+03, 1.127000e+03, 1.128000e+03, 1.129000e+03, 1.130000e+03, 1.131000e+03, 1.132000e+03, 1.133000e+03, 1.134000e+03, 1.135000e+03, 1.136000e+03, 1.137000e+03, 1.138000e+03, 1.139000e+03, 1.140000e+03], [1.141000e+03, 1.142000e+03, 1.143000e+03, 1.144000e+03, 1.145000e+03, 1.146000e+03, 1.147000e+03, 1.148000e+03, 1.149000e+03, 1.150000e+03, 1.151000e+03, 1.152000e+03, 1.153000e+03, 1.154000e+03, 1.155000e+03], [1.156000e+03, 1.157000e+03, 1.158000e+03, 1.159000e+03, 1.160000e+03, 1.161000e+03, 1.162000e+03, 1.163000e+03, 1.164000e+03, 1.165000e+03, 1.166000e+03, 1.167000e+03, 1.168000e+03, 1.169000e+03, 1.170000e+03], [1.171000e+03, 1.172000e+03, 1.173000e+03, 1.174000e+03, 1.175000e+03, 1.176000e+03, 1.177000e+03, 1.178000e+03, 1.179000e+03, 1.180000e+03, 1.181000e+03, 1.182000e+03, 1.183000e+03, 1.184000e+03, 1.185000e+03], [1.186000e+03, 1.187000e+03, 1.188000e+03, 1.189000e+03, 1.190000e+03, 1.191000e+03, 1.192000e+03, 1.193000e+03, 1.194000e+03, 1.195000e+03, 1.196000e+03, 1.197000e+03, 1.198000e+03, 1.199000e+03, 1.200000e+03]]]]> : tensor<2x8x5x15xf64>}, %arg6: f64 {regionfuzz.value = -0.000000e+00 : f64}, %arg7: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02]], [[1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02], [1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02]], [[1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02], [2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02]], [[2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02], [2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02, 2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02]], [[2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02, 2.860000e+02, 2.870000e+02, 2.880000e+02], [2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02, 3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02], [3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02]], [[3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02], [3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02], [3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02, 3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02], [3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02]], [[3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02, 3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02], [4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02, 4.050000e+02, 4.060000e+02, 4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02, 4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02], [4.410000e+02, 4.420000e+02, 4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02]], [[4.490000e+02, 4.500000e+02, 4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02, 4.560000e+02], [4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02], [4.650000e+02, 4.660000e+02, 4.670000e+02, 4.680000e+02, 4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02], [4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02], [4.810000e+02, 4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02], [4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02, 4.950000e+02, 4.960000e+02], [4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02]], [[5.050000e+02, 5.060000e+02, 5.070000e+02, 5.080000e+02, 5.090000e+02, 5.100000e+02, 5.110000e+02, 5.120000e+02], [5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02], [5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02, 5.260000e+02, 5.270000e+02, 5.280000e+02], [5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02, 5.340000e+02, 5.350000e+02, 5.360000e+02], [5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02, 5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02], [5.450000e+02, 5.460000e+02, 5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02, 5.510000e+02, 5.520000e+02], [5.530000e+02, 5.540000e+02, 5.550000e+02, 5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02, 5.600000e+02]], [[5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02], [5.690000e+02, 5.700000e+02, 5.710000e+02, 5.720000e+02, 5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02], [5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02], [5.850000e+02, 5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02], [5.930000e+02, 5.940000e+02, 5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02, 5.990000e+02, 6.000000e+02], [6.010000e+02, 6.020000e+02, 6.030000e+02, 6.040000e+02, 6.050000e+02, 6.060000e+02, 6.070000e+02, 6.080000e+02], [6.090000e+02, 6.100000e+02, 6.110000e+02, 6.120000e+02, 6.130000e+02, 6.140000e+02, 6.150000e+02, 6.160000e+02]], [[6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02, 6.220000e+02, 6.230000e+02, 6.240000e+02], [6.250000e+02, 6.260000e+02, 6.270000e+02, 6.280000e+02, 6.290000e+02, 6.300000e+02, 6.310000e+02, 6.320000e+02], [6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02, 6.380000e+02, 6.390000e+02, 6.400000e+02], [6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02, 6.460000e+02, 6.470000e+02, 6.480000e+02], [6.490000e+02, 6.500000e+02, 6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02], [6.570000e+02, 6.580000e+02, 6.590000e+02, 6.600000e+02, 6.610000e+02, 6.620000e+02, 6.630000e+02, 6.640000e+02], [6.650000e+02, 6.660000e+02, 6.670000e+02, 6.680000e+02, 6.690000e+02, 6.700000e+02, 6.710000e+02, 6.720000e+02]], [[6.730000e+02, 6.740000e+02, 6.750000e+02, 6.760000e+02, 6.770000e+02, 6.780000e+02, 6.790000e+02, 6.800000e+02], [6.810000e+02, 6.820000e+02, 6.830000e+02, 6.840000e+02, 6.850000e+02, 6.860000e+02, 6.870000e+02, 6.880000e+02], [6.890000e+02, 6.900000e+02, 6.910000e+02, 6.920000e+02, 6.930000e+02, 6.940000e+02, 6.950000e+02, 6.960000e+02], [6.970000e+02, 6.980000e+02, 6.990000e+02, 7.000000e+02, 7.010000e+02, 7.020000e+02, 7.030000e+02, 7.040000e+02], [7.050000e+02, 7.060000e+02, 7.070000e+02, 7.080000e+02, 7.090000e+02, 7.100000e+02, 7.110000e+02, 7.120000e+02], [7.130000e+02, 7.140000e+02, 7.150000e+02, 7.160000e+02, 7.170000e+02, 7.180000e+02, 7.190000e+02, 7.200000e+02], [7.210000e+02, 7.220000e+02, 7.230000e+02, 7.240000e+02, 7.250000e+02, 7.260000e+02, 7.270000e+02, 7.280000e+02]], [[7.290000e+02, 7.300000e+02, 7.310000e+02, 7.320000e+02, 7.330000e+02, 7.340000e+02, 7.350000e+02, 7.360000e+02], [7.370000e+02, 7.380000e+02, 7.390000e+02, 7.400000e+02, 7.410000e+02, 7.420000e+02, 7.430000e+02, 7.440000e+02], [7.450000e+02, 7.460000e+02, 7.470000e+02, 7.480000e+02, 7.490000e+02, 7.500000e+02, 7.510000e+02, 7.520000e+02], [7.530000e+02, 7.540000e+02, 7.550000e+02, 7.560000e+02, 7.570000e+02, 7.580000e+02, 7.590000e+02, 7.600000e+02], [7.610000e+02, 7.620000e+02, 7.630000e+02, 7.640000e+02, 7.650000e+02, 7.660000e+02, 7.670000e+02, 7.680000e+02], [7.690000e+02, 7.700000e+02, 7.710000e+02, 7.720000e+02, 7.730000e+02, 7.740000e+02, 7.750000e+02, 7.760000e+02], [7.770000e+02, 7.780000e+02, 7.790000e+02, 7.800000e+02, 7.810000e+02, 7.820000e+02, 7.830000e+02, 7.840000e+02]], [[7.850000e+02, 7.860000e+02, 7.870000e+02, 7.880000e+02, 7.890000e+02, 7.900000e+02, 7.910000e+02, 7.920000e+02], [7.930000e+02, 7.940000e+02, 7.950000e+02, 7.960000e+02, 7.970000e+02, 7.980000e+02, 7.990000e+02, 8.000000e+02], [8.010000e+02, 8.020000e+02, 8.030000e+02, 8.040000e+02, 8.050000e+02, 8.060000e+02, 8.070000e+02, 8.080000e+02], [8.090000e+02, 8.100000e+02, 8.110000e+02, 8.120000e+02, 8.130000e+02, 8.140000e+02, 8.150000e+02, 8.160000e+02], [8.170000e+02, 8.180000e+02, 8.190000e+02, 8.200000e+02, 8.210000e+02, 8.220000e+02, 8.230000e+02, 8.240000e+02], [8.250000e+02, 8.260000e+02, 8.270000e+02, 8.280000e+02, 8.290000e+02, 8.300000e+02, 8.310000e+02, 8.320000e+02], [8.330000e+02, 8.340000e+02, 8.350000e+02, 8.360000e+02, 8.370000e+02, 8.380000e+02, 8.390000e+02, 8.400000e+02]]]> : tensor<15x7x8xf64>}, %arg8: index {regionfuzz.value = 2 : index}) -> tensor<?x?x?x?xf64> {
    %extracted_slice = tensor.extract_slice %arg0[0] [%arg8] [1] : tensor<2xf64> to tensor<?xf64>
    %0 = linalg.pooling_nwc_max {dilations = dense<2> : tensor<1xi64>, regionfuzz.target2, strides = dense<1> : tensor<1xi64>} ins(%arg7, %extracted_slice : tensor<?x?x?xf64>, tensor<?xf64>) outs(%arg1 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0, %arg5, %arg4 : tensor<?x?x?xf64>, tensor<2x?x5x?xf64>, tensor<?x?x?x?xf64>) outs(%arg3 : tensor<?x?x?x?xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg2 : f64
    } -> tensor<?x?x?x?xf64>
    return %1 : tensor<?x?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.pooling_nwc_max"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3685363498
// id: "0e9080c1e4ae"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, regionfuzz.target2, strides = dense<2> : tensor<1xi64>} ins(%arg2, %arg0 : tensor<1x3x3xf64>,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg2[0, %10, 0] [1, %12, 3] [1, 1, 1] : tensor<1x3x3xf64> to tensor<1x?x3xf64>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.max"]
module {
  func.func @f1(%arg0: tensor<3xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf64>}, %arg1: tensor<1x1x3xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00]]]> : tensor<1x1x3xf64>}, %arg2: tensor<1x3x3xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]]]> : tensor<1x3x3xf64>}, %arg3: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg4: f64 {regionfuzz.value = 1.000000e+00 : f64}) {
    %0 = linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, regionfuzz.target2, strides = dense<2> : tensor<1xi64>} ins(%arg2, %arg0 : tensor<1x3x3xf64>, tensor<3xf64>) outs(%arg1 : tensor<1x1x3xf64>) -> tensor<1x1x3xf64>
    %1 = linalg.max {regionfuzz.target} ins(%0, %0 : tensor<1x1x3xf64>, tensor<1x1x3xf64>) outs(%0 : tensor<1x1x3xf64>) -> tensor<1x1x3xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.max"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.pooling_nwc_sum"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2494284219
// id: "62c448c5cd0d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<2> : tensor<2xi64>, regionfuzz.target2, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<4x4x`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, 0, %arg6, 0] [4, 3, %10, 1] [1, 1, 1, 1] : tensor<4x4x4x1xi8> to tensor<4x3x?x1xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.map"]
module {
  func.func @f0(%arg0: tensor<4x4x4x1xi8> {regionfuzz.value = dense<0> : tensor<4x4x4x1xi8>}, %arg1: tensor<2x2x1x1xi8> {regionfuzz.value = dense<0> : tensor<2x2x1x1xi8>}, %arg2: tensor<4x1x2x1xi8> {regionfuzz.value = dense<0> : tensor<4x1x2x1xi8>}, %arg3: i8 {regionfuzz.value = -28 : i8}, %arg4: tensor<4x1x2x1xi8> {regionfuzz.value = dense<0> : tensor<4x1x2x1xi8>}, %arg5: i8 {regionfuzz.value = 2 : i8}) {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<2> : tensor<2xi64>, regionfuzz.target2, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<4x4x4x1xi8>, tensor<2x2x1x1xi8>) outs(%arg2 : tensor<4x1x2x1xi8>) -> tensor<4x1x2x1xi8>
    %mapped = linalg.map ins(%0 : tensor<4x1x2x1xi8>) outs(%arg4 : tensor<4x1x2x1xi8>) {regionfuzz.target}
      (%in: i8, %init: i8) {
        linalg.yield %arg3 : i8
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1042614723
// id: "6d707936c934"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target2, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %c0_i32, %arg2 `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, 0, 0, %10] [2, 2, 3, %12] [1, 1, 1, 1] : tensor<2x2x4x4xi8> to tensor<2x2x3x?xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","linalg.mul"]
module {
  func.func @f0(%arg0: tensor<2x2x4x4xi8> {regionfuzz.value = dense<0> : tensor<2x2x4x4xi8>}, %arg1: tensor<4x2x1x3xi8> {regionfuzz.value = dense<0> : tensor<4x2x1x3xi8>}, %arg2: i32 {regionfuzz.value = 7 : i32}, %arg3: tensor<2x4x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x4x2x1xi32>}, %arg4: tensor<2x4x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x4x2x1xi32>}, %arg5: i32 {regionfuzz.value = 7 : i32}, %arg6: tensor<2x4x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x4x2x1xi32>}, %arg7: i32 {regionfuzz.value = 3 : i32}) -> tensor<2x4x2x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, regionfuzz.target2, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %c0_i32, %arg2 : tensor<2x2x4x4xi8>, tensor<4x2x1x3xi8>, i32, i32) outs(%arg3 : tensor<2x4x2x1xi32>) -> tensor<2x4x2x1xi32>
    %1 = linalg.mul {regionfuzz.target} ins(%0, %arg4 : tensor<2x4x2x1xi32>, tensor<2x4x2x1xi32>) outs(%arg6 : tensor<2x4x2x1xi32>) -> tensor<2x4x2x1xi32>
    return %1 : tensor<2x4x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.mul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1785365262
// id: "ff98b766be5d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target2, strides = dense<1> : tensor<2xi64>} ins(%arg4, %arg3, `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg4[0, %arg7, 0, 0] [1, %18, %20, 1] [1, 1, 1, 1] : tensor<?x?x?x1xi8> to tensor<1x?x?x1xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a contraction","a convolution"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<?x1x?x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x9x1x1xi32>}, %arg2: tensor<1x1x?x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x12x1x1xi32>}, %arg3: tensor<?x2x1x?xi8> {regionfuzz.value = dense<0> : tensor<13x2x1x1xi8>}, %arg4: tensor<?x?x?x1xi8> {regionfuzz.value = dense<0> : tensor<1x13x14x1xi8>}, %arg5: tensor<1x?x?x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x9x12x1x1xi32>}, %arg6: i32 {regionfuzz.value = -2 : i32}) -> tensor<?x1x?x1x1xi32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target2, strides = dense<1> : tensor<2xi64>} ins(%arg4, %arg3, %arg0, %arg0 : tensor<?x?x?x1xi8>, tensor<?x2x1x?xi8>, i32, i32) outs(%arg2 : tensor<1x1x?x1x1xi32>) -> tensor<1x1x?x1x1xi32>
    %1 = linalg.batch_mmt4d {regionfuzz.target} ins(%0, %arg5 : tensor<1x1x?x1x1xi32>, tensor<1x?x?x1x1xi32>) outs(%arg1 : tensor<?x1x?x1x1xi32>) -> tensor<?x1x?x1x1xi32>
    return %1 : tensor<?x1x?x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_mmt4d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwcm_q"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 3, 0, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3684564164
// id: "49894449daba"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.pooling_nhwc_min {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg2, %extracted_slice : te`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_3 = tensor.extract_slice %arg2[0, 0, 0, 0] [1, 2, %3, 2] [1, 1, 1, 1] : tensor<1x?x2x2xi32> to tensor<1x2x?x2xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a convolution","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<2x1xi32> {regionfuzz.value = dense<0> : tensor<2x1xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: tensor<1x?x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi32>}, %arg3: i32 {regionfuzz.value = 7 : i32}, %arg4: tensor<1x2x?x?xi32> {regionfuzz.value = dense<0> : tensor<1x2x5x2xi32>}) -> tensor<1x2x?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [2, %arg1] [1, 1] : tensor<2x1xi32> to tensor<2x?xi32>
    %0 = linalg.pooling_nhwc_min {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg2, %extracted_slice : tensor<1x?x2x2xi32>, tensor<2x?xi32>) outs(%arg4 : tensor<1x2x?x?xi32>) -> tensor<1x2x?x?xi32>
    return %0 : tensor<1x2x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
