// regionfuzz-fault: version=1
// fault: A convolution that zero-extends an input becomes a named one with signed casts.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=598785767
// id: "1c506826fbf5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "specializeToConvOp<mlir::linalg::Conv2DNgchwFgchwOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 2, d4 + d7)>, affine_map<(d0, d1, d2, d3, d4, d5`"
// firstDifference.expected: "-1631465086 in element 0"
// firstDifference.after: "`%0 = linalg.conv_2d_ngchw_fgchw {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg2, %arg0 : tensor<1x3x?x3x6xi16>, t`"
// firstDifference.actual: "516018562 in element 0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 2, d4 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x3x1x1x3xi16> {regionfuzz.value = dense<[[[[[1, -32768, 8]]], [[[23022, -2, 32767]]], [[[2, 8, -9796]]]], [[[[-17344, -2, -1]]], [[[12688, 2, 20988]]], [[[-32768, -32768, 1]]]]]> : tensor<2x3x1x1x3xi16>}, %arg1: tensor<1x3x2x2x2xi32> {regionfuzz.value = dense<[[[[[5, 257], [-2147483648, 1456041228]], [[-255199594, -2114664311], [-1359941000, 8]]], [[[127, 128], [9, 127]], [[-2147483648, 6], [5, -2147483647]]], [[[5, 2], [-1907636731, 2]], [[1, 1], [-2147483642, -2147483648]]]]]> : tensor<1x3x2x2x2xi32>}, %arg2: tensor<1x3x?x3x6xi16> {regionfuzz.value = dense<[[[[[5, -15746, 6703, -32768, 32767, -23050], [-2, -2, -1, -17356, 255, -32768], [256, -32768, 32767, -32767, 17162, -17382]]], [[[-2, 1, 30214, 31377, -10241, 129], [4, 1, 17989, 127, -32767, 129], [6, 6407, 5, 2, 14068, 18742]]], [[[-27843, -32767, -32768, 0, -32762, 7], [-32768, 7373, -13775, -32768, 8, -19167], [21243, 2358, -1, 1, -32768, -12237]]]]]> : tensor<1x3x1x3x6xi16>}) -> tensor<1x3x2x2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<1x3x?x3x6xi16>, tensor<2x3x1x1x3xi16>) outs(%arg1 : tensor<1x3x2x2x2xi32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %1 = arith.extui %in : i16 to i32
      %2 = arith.extsi %in_0 : i16 to i32
      %3 = arith.muli %1, %2 : i32
      %4 = arith.addi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1x3x2x2x2xi32>
    return %0 : tensor<1x3x2x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3181794067
// id: "f3928ccb7e93"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeLinalgConvolutions"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) `"
// firstDifference.expected: "13565717744"
// firstDifference.after: "`%0 = linalg.conv_2d ins(%arg2, %arg0 : tensor<2x1xi32>, tensor<2x1xi32>) outs(%arg1 : tensor<1x1xi64>) -> tensor<1x1xi64>`"
// firstDifference.actual: "-7909118736"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi32> {regionfuzz.value = dense<[[5], [1414149751]]> : tensor<2x1xi32>}, %arg1: tensor<1x1xi64> {regionfuzz.value = dense<2> : tensor<1x1xi64>}, %arg2: tensor<2x1xi32> {regionfuzz.value = dense<[[-2147483648], [2]]> : tensor<2x1xi32>}) -> tensor<1x1xi64> attributes {regionfuzz.environment = 3 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<2x1xi32>, tensor<2x1xi32>) outs(%arg1 : tensor<1x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x1xi64>
    return %0 : tensor<1x1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1395832420
// id: "01593044b8b5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv3DNdhwcDhwcfQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 + d6, d3 + d7, d8)>, affine_map<(d0, d1, d2, d3, d4, d`"
// firstDifference.expected: "801 in element 0"
// firstDifference.after: "`%2 = linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg1, %arg4, %arg0, %arg0 : tensor<?x2x2x4x?xi`"
// firstDifference.actual: "33 in element 0"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.fill","linalg.generic","tensor.empty"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 + d6, d3 + d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<?x2x2x4x?xi8> {regionfuzz.value = dense<[[[[[-2, 7], [5, 4], [0, 5], [1, 7]], [[6, 8], [0, 4], [1, 9], [6, 9]]], [[[0, 0], [3, 1], [1, -1], [1, 8]], [[0, 9], [7, 0], [0, 3], [-1, 2]]]], [[[[0, 3], [-1, 0], [7, -2], [4, 5]], [[9, 0], [5, 5], [7, 7], [7, 6]]], [[[9, 0], [-2, -1], [2, 1], [-1, 5]], [[5, 9], [1, 7], [0, 7], [-2, 1]]]]]> : tensor<2x2x2x4x2xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: tensor<2x2x2x2x?xi8> {regionfuzz.value = dense<[[[[[4, 7], [0, -128]], [[-9, 3], [4, 4]]], [[[1, 0], [6, 8]], [[5, 9], [3, 4]]]], [[[[2, 0], [3, 0]], [[7, 6], [3, 6]]], [[[3, 0], [6, 3]], [[0, 7], [0, 1]]]]]> : tensor<2x2x2x2x2xi8>}) -> tensor<?x1x?x2x2xi32> attributes {regionfuzz.environment = 12 : i64} {
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty(%arg3, %arg2) : tensor<?x1x?x2x2xi32>
    %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<?x1x?x2x2xi32>) -> tensor<?x1x?x2x2xi32>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg1, %arg4, %arg0, %arg0 : tensor<?x2x2x4x?xi8>, tensor<2x2x2x2x?xi8>, i32, i32) outs(%1 : tensor<?x1x?x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %3 = arith.extui %in : i8 to i32
      %4 = arith.subi %3, %in_1 : i32
      %5 = arith.extsi %in_0 : i8 to i32
      %6 = arith.subi %5, %in_2 : i32
      %7 = arith.muli %4, %6 : i32
      %8 = arith.addi %out, %7 : i32
      linalg.yield %8 : i32
    } -> tensor<?x1x?x2x2xi32>
    return %2 : tensor<?x1x?x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1142333958
// id: "2fc702de2f6e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::PoolingNhwcMinOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4 * 2, d2 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, a`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`linalg.pooling_nhwc_min {dilations = dense<2> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x2x2x1xi32>, memref<1x1xi32>) outs`"
// firstDifference.actual: "-2 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","linalg.generic"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4 * 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f1(%arg0: memref<2x2x2x1xi32> {regionfuzz.value = dense<[[[[-2], [3]], [[6], [0]]], [[[8], [3]], [[-2], [1]]]]> : tensor<2x2x2x1xi32>}, %arg1: memref<1x1xi32> {regionfuzz.value = dense<1> : tensor<1x1xi32>}, %arg2: memref<2x2x2x1xi64> {regionfuzz.value = dense<0> : tensor<2x2x2x1xi64>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x2x2x1xi32>, memref<1x1xi32>) outs(%arg2 : memref<2x2x2x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %0 = arith.extui %in : i32 to i64
      %1 = arith.minsi %out, %0 : i64
      linalg.yield %1 : i64
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2570401128
// id: "d48a1de1b0f3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::DepthwiseConv2DNhwcHwcmQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 2, d2 * 2 + d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6`"
// firstDifference.expected: "-984 in element 0"
// firstDifference.after: "`%0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%arg3, %arg2, %c0_i32, %arg0 : ten`"
// firstDifference.actual: "40 in element 0"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic","tensor.cast"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 2, d2 * 2 + d6, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<2x1x2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x1x2x2x1xi32>}, %arg2: tensor<?x2x2x?xi8> {regionfuzz.value = dense<0> : tensor<6x2x2x1xi8>}, %arg3: tensor<?x?x?x?xi8> {regionfuzz.value = dense<[[[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16]], [[17, 18], [19, 20], [21, 22], [23, 24], [25, 26], [27, 28], [29, 30], [31, 32]], [[33, 34], [35, 36], [37, 38], [39, 40], [41, 42], [43, 44], [45, 46], [47, 48]], [[49, 50], [51, 52], [53, 54], [55, 56], [57, 58], [59, 60], [61, 62], [63, 64]], [[65, 66], [67, 68], [69, 70], [71, 72], [73, 74], [75, 76], [77, 78], [79, 80]], [[81, 82], [83, 84], [85, 86], [87, 88], [89, 90], [91, 92], [93, 94], [95, 96]], [[97, 98], [99, 100], [101, 102], [103, 104], [105, 106], [107, 108], [109, 110], [111, 112]], [[113, 114], [115, 116], [117, 118], [119, 120], [121, 122], [123, 124], [125, 126], [127, -128]], [[-127, -126], [-125, -124], [-123, -122], [-121, -120], [-119, -118], [-117, -116], [-115, -114], [-113, -112]], [[-111, -110], [-109, -108], [-107, -106], [-105, -104], [-103, -102], [-101, -100], [-99, -98], [-97, -96]], [[-95, -94], [-93, -92], [-91, -90], [-89, -88], [-87, -86], [-85, -84], [-83, -82], [-81, -80]]], [[[-79, -78], [-77, -76], [-75, -74], [-73, -72], [-71, -70], [-69, -68], [-67, -66], [-65, -64]], [[-63, -62], [-61, -60], [-59, -58], [-57, -56], [-55, -54], [-53, -52], [-51, -50], [-49, -48]], [[-47, -46], [-45, -44], [-43, -42], [-41, -40], [-39, -38], [-37, -36], [-35, -34], [-33, -32]], [[-31, -30], [-29, -28], [-27, -26], [-25, -24], [-23, -22], [-21, -20], [-19, -18], [-17, -16]], [[-15, -14], [-13, -12], [-11, -10], [-9, -8], [-7, -6], [-5, -4], [-3, -2], [-1, 0]], [[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16]], [[17, 18], [19, 20], [21, 22], [23, 24], [25, 26], [27, 28], [29, 30], [31, 32]], [[33, 34], [35, 36], [37, 38], [39, 40], [41, 42], [43, 44], [45, 46], [47, 48]], [[49, 50], [51, 52], [53, 54], [55, 56], [57, 58], [59, 60], [61, 62], [63, 64]], [[65, 66], [67, 68], [69, 70], [71, 72], [73, 74], [75, 76], [77, 78], [79, 80]], [[81, 82], [83, 84], [85, 86], [87, 88], [89, 90], [91, 92], [93, 94], [95, 96]]]]> : tensor<2x11x8x2xi8>}) -> tensor<2x?x?x?x?xi32> {
    %c0_i32 = arith.constant 0 : i32
    %cast = tensor.cast %arg1 : tensor<2x1x2x2x1xi32> to tensor<2x?x?x?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg3, %arg2, %c0_i32, %arg0 : tensor<?x?x?x?xi8>, tensor<?x2x2x?xi8>, i32, i32) outs(%cast : tensor<2x?x?x?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extsi %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x?x?x?x?xi32>
    return %0 : tensor<2x?x?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3885836123
// id: "14d2a35c6247"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::PoolingNdhwcMaxOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5, d2 + d6, d3 + d7, d4)>, affine_map<(d0, d1, d2, d3, d4, d`"
// firstDifference.expected: "4294967294 in element 0"
// firstDifference.after: "`%0 = linalg.pooling_ndhwc_max {dilations = dense<1> : tensor<3xi64>, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%arg1, %arg0 : tensor<2x?x?x2x2xi32>, tenso`"
// firstDifference.actual: "0 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5, d2 + d6, d3 + d7, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x1x1xi32> {regionfuzz.value = dense<[[[-2171913]], [[-1147392091]]]> : tensor<2x1x1xi32>}, %arg1: tensor<2x?x?x2x2xi32> {regionfuzz.value = dense<[[[[[-2, 239036037], [7, 4]], [[-913249613, 8], [796015749, -2147483648]], [[-1947561090, 6], [134, -224433427]], [[-558908523, 1], [-2147483647, 4]], [[944738299, 2009208345], [-661013760, 5]], [[0, -2147483648], [134, -508744659]], [[-1711814578, -2147483648], [-2147483642, 1086334168]], [[3, 2147483647], [-878339142, 40272214]]], [[[0, 0], [2147483647, -1]], [[-1055986021, 2147483647], [-432123740, -2147483648]], [[0, 1], [1162764226, -2147483647]], [[-1994428060, 0], [-2147483648, 1354960573]], [[0, -1], [1, 556886960]], [[-2147483647, 268440071], [-1381335006, 175028812]], [[134, 0], [6, -822322045]], [[2, -2083349863], [0, -1892442581]]], [[[-2147483647, -1431583163], [128, -2147483648]], [[-346888747, 8], [1949237482, 1806746988]], [[-843153642, -2147483647], [-1041993631, 2147483647]], [[-2147483647, 2147483647], [857604475, -2147483642]], [[-1653687567, -2147483642], [627160294, -1411377237]], [[3, 2], [8, 2147483647]], [[63156002, 256], [2147483647, -397787928]], [[-2147483648, -2147483648], [2147483647, 2147483647]]], [[[2, -558465450], [-2147483648, 0]], [[-2147483648, 2147483647], [561762675, -2147483648]], [[2147483647, 6], [675637789, 8]], [[-2, -894844549], [-1928041407, -2]], [[0, 2147483647], [-581383082, -2147483648]], [[256, -221704738], [-1449076505, 6]], [[1, -2147483647], [-606847057, -2146719833]], [[127, 2147483647], [-1363601685, -1157294445]]], [[[898587532, 129], [-2147483648, 129]], [[3, -2147483642], [-2147483648, -2147483648]], [[1, 5], [-2147483648, 2147483647]], [[1, 3], [848453245, -95317109]], [[127, 2147483647], [1, 3]], [[-2031369426, -55147985], [-2147483648, 262]], [[128, -2], [-1695947718, -2147483648]], [[1818248245, 2147483647], [948262639, 0]]], [[[3, 236877193], [859221549, 0]], [[-2147483642, 128], [2147483647, 2147483647]], [[2147483647, -2147483648], [8, 2147483647]], [[-2147483647, -2147483648], [-1974340735, -1140839203]], [[-1, -2147483648], [2147483647, 1375895069]], [[5, 1981475608], [-1586002519, 2147483647]], [[-1176062824, -820629377], [-2147483648, -2147483648]], [[256, 348723216], [-2147483648, 9]]]], [[[[6, 2147483647], [-2147483647, 2147483647]], [[-2, 3], [-2147483648, -2147483647]], [[0, 2034485289], [-2147483642, 262]], [[1287980460, -1], [669341808, 8]], [[-1740733608, 2004019187], [6, -2147483648]], [[-1657411459, 1007492245], [-1882373592, -2147483647]], [[-891921259, 1663832109], [-304459420, 9]], [[1289503586, 2116738144], [1885189167, 70668319]]], [[[127, 7], [129, -2147483648]], [[-1, -2006776263], [127, -2147483648]], [[1, 256], [1, -2147483642]], [[-2118183878, 7], [-2147483648, 1797916123]], [[1, -275680923], [4, -2147483648]], [[-2147483642, -592572928], [-2147483647, -2147483647]], [[5, -2147483648], [-2147483648, 255]], [[2, 2147483647], [256, -2147483648]]], [[[8, 6], [-2147483642, -2147483648]], [[-2147483648, -1], [1232044407, 9]], [[2, 4], [-1284489741, -2012004544]], [[4, -2147483642], [5, 3]], [[0, -2], [246919384, -1]], [[-1288833631, -2147483648], [-2147483647, -1741098956]], [[513301336, 8], [3, 1758539588]], [[5, 4], [1, -1721698772]]], [[[593183004, 1232128130], [178716917, 5]], [[-1561317924, 2147483647], [1, 4]], [[2147483647, 9], [255, 1]], [[-2147483648, 9], [9, 256]], [[-1802989825, -652215166], [0, -2147483647]], [[1830429585, 7], [128, 9]], [[9, 4], [85001698, 1]], [[-1102913189, 3], [4, -2077605079]]], [[[2147483647, -2147483642], [127, 674749049]], [[-2147483647, 2147483647], [7, 5]], [[703753575, -1488863598], [-986053813, -1786996449]], [[1032476880, -2147483647], [5, -2147483648]], [[-1388407097, 7], [8, -2147483648]], [[2, -2147483647], [-2147483647, -652828436]], [[-390191213, -481164946], [2147483647, -2147483648]], [[-504627555, -1411209239], [-2147483642, -2147483648]]], [[[1952189785, 0], [2147483647, 98933182]], [[127, -2147483647], [127, 6]], [[127, -1080178190], [2147483647, -75408898]], [[9, 2147483647], [998096858, -385044004]], [[-2147483647, -2147483648], [8, 127]], [[-1707820764, 128], [-1, -245491647]], [[-2147483642, 1], [-1499954959, 916027496]], [[1, -2147483648], [255, 0]]]]]> : tensor<2x6x8x2x2xi32>}, %arg2: tensor<2x?x?x2x?xi64> {regionfuzz.value = dense<[[[[[-6499715428908094780, 8], [5, 4294967296]], [[-8841438417797556788, 5], [4595471328041189312, -3565416942275711077]], [[3, 256], [3702219049239864347, -1]], [[8, 9223372036854775807], [-2, 2147483647]], [[-9223372036854775808, 8193125216846319573], [8751466439750105206, 4294967302]], [[2, 5471684322486816318], [6881836023185503020, -4647744570620708622]], [[-918039664222147893, -3953138919187082682], [-9223372036854775807, -3156262043536896351]], [[-2871126423350051969, 8825288656315328964], [7994444088859100089, 5]]], [[[6, 0], [9223372036854775807, -9223372036854775808]], [[2, -1076037390374290139], [-9223372036854775808, 5]], [[231830865231165672, 262], [7950890382187933659, -9223372036854775808]], [[4294967297, -1962397083939271565], [4294967295, -8807072357704829277]], [[5, 128], [-9151947361414100243, 754174081670323563]], [[6, 8], [3, 8]], [[2, -2225976253600741872], [9, 9223372036854775807]], [[255, 5], [-9223372036854775808, 0]]], [[[-6930921045952663305, 2559311040594063330], [-1, 2774056997951055200]], [[-3119596811427732131, 2147483649], [-1, -2]], [[669691918197877310, -9223372036854775802], [255, 1]], [[0, 7], [8, 4294967296]], [[1, 2147483648], [4, -1]], [[-2, -2297260107586891970], [0, 9223372036854775807]], [[8, 7], [7, 4198752590655605624]], [[7, 1], [2147483648, -2431132138365406549]]]], [[[[2147483647, -7692247944805264706], [128, -9040943112480059310]], [[4294967296, 934080957523182974], [9223372036854775807, 4748882692359362518]], [[-8553151707664260097, 0], [0, 9077429128950099677]], [[9, 5], [-8845815335306267026, 257]], [[-8402758603874087789, 8], [1171330422850638683, -2]], [[-4401886679528899821, -9223372036854775802], [2708205721423023872, 9223372036854775807]], [[2709251473345153394, -9223372036854775808], [-9223372036854775808, 9223372036854775807]], [[-2, -5713918036504321020], [257, 1059730666399791232]]], [[[257, 6], [6, 0]], [[0, 9223372036854775807], [4294967296, 7]], [[2147483648, -8613342378077525049], [8, 257]], [[-1, 9223372036854775807], [0, 822128669568583690]], [[3, -9223372036854775807], [-2197833193102811018, 0]], [[7, 6], [5, 636989695172256332]], [[6, -9223372036854775807], [7, 1]], [[4294967297, -2], [6, 3551978313354975226]]], [[[256, -1], [7, -7123086139903657696]], [[3034252050337150006, 8520142528813676542], [-2801017532392711997, -9223372036854775808]], [[8240874443063950352, 1], [2891797718675914103, 5]], [[6, -1433062601863680806], [-9223372036854775807, 7]], [[4294967296, -9223372036854775802], [5, 4294967296]], [[4, -1295723626977030485], [128, -9223372036854775807]], [[-9223372036854775808, -1], [-773904449903452918, 314954981666692281]], [[2631811159036971264, -6721319062550312802], [6, -9223372036854775802]]]]]> : tensor<2x3x8x2x2xi64>}) -> tensor<2x?x?x2x?xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg1, %arg0 : tensor<2x?x?x2x2xi32>, tensor<2x1x1xi32>) outs(%arg2 : tensor<2x?x?x2x?xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.maxsi %out, %1 : i64
      linalg.yield %2 : i64
    } -> tensor<2x?x?x2x?xi64>
    return %0 : tensor<2x?x?x2x?xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3844950523
// id: "d39903e642da"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::PoolingNdhwcSumOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5, d2 + d6, d3 + d7, d4)>, affine_map<(d0, d1, d2, d3, d4, d5, d`"
// firstDifference.expected: "4714765961970583454 in element 0"
// firstDifference.after: "`%0 = linalg.pooling_ndhwc_sum {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x2x2x2x2xi32>, tensor<2x2x2x`"
// firstDifference.actual: "4714765957675616158 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extui","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 + d5, d2 + d6, d3 + d7, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi32> {regionfuzz.value = dense<[[[[[5, 4], [4, 3]], [[544485271, -2147483642], [5, -2147483648]]], [[[3, 2091247017], [129, -2147483648]], [[0, -586610647], [-124066145, 9]]]], [[[[249360112, -2147483642], [2013690014, -673022579]], [[-1, -2147483648], [2147483647, -580707692]]], [[[2147483647, 1], [-2147483642, -2147483648]], [[-2147483648, 645163940], [2147483647, -2147483642]]]]]> : tensor<2x2x2x2x2xi32>}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[128, 1], [9, -1]], [[420716129, -625613896], [1, 9]]]> : tensor<2x2x2xi32>}, %arg2: tensor<2x1x1x1x2xi64> {regionfuzz.value = dense<[[[[[4714765957255196886, 6]]]], [[[[540365007358424964, 9223372036854775807]]]]]> : tensor<2x1x1x1x2xi64>}) -> tensor<2x1x1x1x2xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2x2x2xi32>, tensor<2x2x2xi32>) outs(%arg2 : tensor<2x1x1x1x2xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.addi %out, %1 : i64
      linalg.yield %2 : i64
    } -> tensor<2x1x1x1x2xi64>
    return %0 : tensor<2x1x1x1x2xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4055811423
// id: "30cb8bfbc3d0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv2DNhwcFhwcQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4,`"
// firstDifference.expected: "731144500 in element 0"
// firstDifference.after: "`linalg.conv_2d_nhwc_fhwc_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg4, %arg1, %c2_i32 : memref<2x4x3x2xi8>`"
// firstDifference.actual: "731153460 in element 0"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
// signature.conditions: ["a view"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f10(%arg0: memref<2x4x3x2xi8> {regionfuzz.value = dense<[[[[-1, 2], [127, 127], [-128, 6]], [[127, 3], [0, 2], [-1, -71]], [[2, 2], [6, 127], [-127, 5]], [[-128, -23], [2, -113], [96, 2]]], [[[-1, 94], [7, 7], [-128, 127]], [[2, 127], [2, 1], [-127, 3]], [[3, 127], [-1, 4], [-60, 127]], [[2, -123], [4, 4], [8, 127]]]]> : tensor<2x4x3x2xi8>}, %arg1: i32 {regionfuzz.value = -2147483648 : i32}, %arg2: memref<2x2x1x3xi32> {regionfuzz.value = dense<[[[[731144930, 2147483647, 1]], [[2147483647, 2147483647, 1]]], [[[865726228, 1, 127]], [[-1925722726, 2147483647, 814237393]]]]> : tensor<2x2x1x3xi32>}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: memref<3x1x?x2xi8, strided<[18, 6, 2, 1], offset: 12>> {regionfuzz.layout = strided<[18, 6, 2, 1], offset: 12>, regionfuzz.value = dense<[[[[-33, 4], [69, 8], [2, -128]]], [[[-1, -106], [9, -23], [7, 7]]], [[[0, 127], [2, 111], [1, 4]]]]> : tensor<3x1x3x2xi8>}) attributes {regionfuzz.environment = 1 : i64} {
    %c3 = arith.constant 3 : index
    %c2_i32 = arith.constant 2 : i32
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg2[0, 0, 0, 0] [%arg3, 2, %c1, %c3] [1, 1, 1, 1] : memref<2x2x1x3xi32> to memref<?x2x?x?xi32, strided<[6, 3, 3, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg4, %arg1, %c2_i32 : memref<2x4x3x2xi8>, memref<3x1x?x2xi8, strided<[18, 6, 2, 1], offset: 12>>, i32, i32) outs(%subview : memref<?x2x?x?xi32, strided<[6, 3, 3, 1]>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.subi %0, %in_1 : i32
      %2 = arith.extsi %in_0 : i8 to i32
      %3 = arith.subi %2, %in_2 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3660517524
// id: "4f5b33b447b4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv2DNgchwGfchwQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 + d6, d4 + d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> `"
// firstDifference.expected: "-910"
// firstDifference.after: "`linalg.conv_2d_ngchw_gfchw_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%subview, %subview_0, %arg2, %c7_i32 : memref<?x?x?x`"
// firstDifference.actual: "626"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
// signature.conditions: ["a large number","a view"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 + d6, d4 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f1(%arg0: memref<3x1x1x2x1xi8> {regionfuzz.value = dense<0> : tensor<3x1x1x2x1xi8>}, %arg1: memref<1x2x1x2x1xi8> {regionfuzz.value = dense<[[[[[6], [2]]], [[[38], [-127]]]]]> : tensor<1x2x1x2x1xi8>}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: memref<1x1x1x1x1xi32> {regionfuzz.value = dense<8> : tensor<1x1x1x1x1xi32>}, %arg4: index {regionfuzz.value = 2 : index}, %arg5: index {regionfuzz.value = 1 : index}) {
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    %subview = memref.subview %arg0[2, 0, 0, 0, 0] [%arg5, %c1, %arg5, %arg4, %arg5] [1, 1, 1, 1, 1] : memref<3x1x1x2x1xi8> to memref<?x?x?x?x?xi8, strided<[2, 2, 2, 1, 1], offset: 4>>
    %subview_0 = memref.subview %arg1[0, 1, 0, 0, 0] [%c1, %arg5, %arg5, 2, 1] [1, 1, 1, 1, 1] : memref<1x2x1x2x1xi8> to memref<?x?x?x2x1xi8, strided<[4, 2, 2, 1, 1], offset: 2>>
    %subview_1 = memref.subview %arg3[0, 0, 0, 0, 0] [%arg5, %arg5, %c1, %arg5, %arg5] [1, 1, 1, 1, 1] : memref<1x1x1x1x1xi32> to memref<?x?x?x?x?xi32, strided<[1, 1, 1, 1, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%subview, %subview_0, %arg2, %c7_i32 : memref<?x?x?x?x?xi8, strided<[2, 2, 2, 1, 1], offset: 4>>, memref<?x?x?x2x1xi8, strided<[4, 2, 2, 1, 1], offset: 2>>, i32, i32) outs(%subview_1 : memref<?x?x?x?x?xi32, strided<[1, 1, 1, 1, 1]>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_2: i8, %in_3: i32, %in_4: i32, %out: i32):
      %0 = arith.extsi %in : i8 to i32
      %1 = arith.subi %0, %in_3 : i32
      %2 = arith.extui %in_2 : i8 to i32
      %3 = arith.subi %2, %in_4 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1576926796
// id: "ebd4c0ef9f1e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv2DNhwcHwcfQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
// signature.conditions: ["a large number","a negative number","attribute overflowFlags"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4 * 2, d2 + d5 * 2, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2147483647 : i32}, %arg1: tensor<?x?x?x?xi32> {regionfuzz.value = dense<[[[[8, -2, 1, 1, -2, 0, 0, 5, 2, -2, 6], [0, 6, -2, 5, -2, 4, 0, 3, 9, 7, 6], [1, 0, 2, 5, 9, 2, 1, 1, 6, 5, 1]], [[0, 4, 5, 7, 6, 3, 0, 2, 5, 9, 0], [5, 2, -1, 1, 8, -1, 7, 0, 1, 0, 8], [3, 4, 7, 4, 0, 6, 1, 3, 8, 8, 0]], [[-2, 0, 9, 8, 3, 1, 4, 2, 8, 5, 4], [6, 7, -1, 1, 4, 7, 3, 0, 8, 9, 8], [6, 3, 6, 9, 1, 5, 9, 9, 2, 5, 1]], [[7, -1, 1, 0, 2, 1, -2, 5, 6, 7, -1], [3, 1, 5, 9, 5, 1, 0, 7, 2, 1, 5], [-1, 3, 0, 7, 0, 4, 9, 6, 9, -2, 1]], [[-1, 9, 4, 5, 3, 0, 1, 6, 2, 2, 2], [4, 0, 2, 5, 1, 7, -2, 8, 0, 1, -2], [0, 5, 1, 2, 2, 4, 0, 0, 8, 3, 7]], [[6, 9, 5, -2, 8, 0, 0, 1, 1, 8, 7], [2, -2, 8, 1, 0, 5, -1, 4, 5, 1, 8], [0, -2, 2, 6, -1, 1, 3, 2, 3, 1, 5]], [[7, 6, 3, 1, 8, 1, 7, 8, 0, 9, 3], [-2, 6, 9, 4, 7, 1, 3, -2, 1, -2, 9], [1, 3, 3, 2, 2, 8, 4, 2, -1, 9, 7]], [[9, 6, 7, 6, -1, 9, 1, 6, 3, 7, 2], [-1, 6, 0, 3, 3, 7, -2, -2, 2, 5, 2], [0, 8, -2, -1, 9, 3, 5, 1, 5, 1, -2]], [[0, 1, 1, 3, -2, 7, 9, -2, 8, 3, -2], [5, 5, 5, 2, 5, 0, -1, -2, 3, 2, 6], [1, 1, 0, 0, -1, 2, -1, -1, 1, 4, -1]], [[3, 0, 7, -1, 7, 5, 2, 7, 4, 0, 8], [-1, 9, 8, 9, 2, 6, 9, 6, 4, 6, 1], [-1, 7, -2, 1, 7, 4, 5, 0, 0, 5, 0]], [[5, 4, 2, -1, 9, 1, 6, 1, 7, 5, 8], [-2, 8, 3, 5, 0, 5, 6, -2, -1, 4, 9], [0, 4, 7, 0, 1, 8, -1, 4, 0, 0, 4]], [[8, 0, 5, 4, 0, 4, 0, 6, 4, 0, 8], [9, 0, 3, 1, 1, 4, 0, 9, 4, -2, 2], [7, 3, 5, 1, 0, 0, 1, 5, 5, 0, 0]], [[8, 7, 2, 8, 7, 7, 5, 0, -1, 2, 5], [0, 7, 2, 7, 9, 2, 1, -1, 0, 0, 5], [0, 4, 6, 2, 0, 1, -1, -1, 9, 3, 0]]], [[[1, 1, 8, 0, 0, 1, 8, 5, 7, 5, 7], [3, 3, 0, 7, 0, 1, 0, 3, 2, 9, -2], [1, 5, 1, 4, 2, 8, 0, 9, 3, 2, 8]], [[4, 0, 1, 4, -1, 9, 7, 6, 9, 2, 0], [0, 2, 5, 5, 0, 4, 1, 3, 6, 8, 0], [2, 3, 1, -2, 3, 9, 7, 1, -2, -1, 8]], [[4, 2, 2, 2, 0, 0, 4, 8, 7, 2, 0], [1, 6, 1, 5, 9, 4, 0, 5, 9, 3, 0], [6, 0, 5, 2, 6, 8, 0, 0, 9, 1, 9]], [[6, 5, 0, 1, 4, -1, 7, 6, 2, 9, 3], [1, 7, 8, 1, 3, 6, 1, 2, 0, -2, 9], [0, 1, 7, 0, 0, 1, 2, 2, 8, 5, 2]], [[4, 4, -2, 8, 7, 9, 1, 8, 2, 1, 0], [-2, -2, 6, 8, 0, 3, -1, 4, 0, 9, 6], [8, 0, -1, 4, 0, 7, 8, 5, 2, 0, -1]], [[2, 4, 6, 7, 2, 2, 0, 6, 6, 7, 8], [0, -2, 5, 2, 0, 8, 1, 8, 8, 0, 8], [1, 8, 0, 7, -2, 8, 1, 9, -2, 0, 0]], [[7, 5, 0, 7, 5, 7, 1, 8, 8, 2, 3], [5, 7, 9, -2, 1, 4, 7, 1, -1, 5, -2], [4, -1, 4, 6, 5, 3, 8, 7, 6, 6, 7]], [[6, 7, 9, 6, 1, 2, 7, 1, 6, 5, -2], [8, 5, 2, 3, 3, 9, 9, 5, 4, 2, 4], [0, 0, 0, 7, 3, 0, 0, 9, 5, 3, 1]], [[4, 7, 8, 3, 9, 6, -1, 1, 8, 1, 9], [4, 0, 6, 9, 8, 5, -2, -2, 5, 7, 5], [7, 7, 1, 3, 0, -2, 1, 9, -1, 3, 0]], [[3, 7, 5, 0, 9, 7, 1, -2, 1, 9, 3], [-1, 2, 8, 6, 4, 4, 0, 0, 6, 7, 9], [-2, 4, -2, 1, 9, 1, 3, -1, 6, 1, 9]], [[-2, -2, 6, 0, 8, 1, -2, 1, 3, -1, 0], [4, 7, 6, -1, 8, 8, 8, 0, 0, 5, 3], [0, 1, 7, 5, -1, 0, 3, 3, 5, 3, 3]], [[8, 1, 1, 1, 0, 0, 9, 6, 4, 0, 0], [4, 8, 0, 0, 0, 0, 8, 1, 8, 1, -2], [3, 5, 3, 3, -2, 0, -1, 4, 9, 0, 7]], [[8, 2, 3, -2, 4, 8, 6, 0, 9, 0, 4], [9, -1, 0, 5, 3, -1, 3, 3, -2, 3, 9], [1, 2, 0, 9, 0, 8, 4, 5, 7, 9, 8]]], [[[1, 4, -1, 0, 1, 0, 0, 4, 7, 6, 3], [-2, 6, 9, 9, 0, 5, 2, 0, 0, -1, 1], [0, -1, 6, 9, 0, 1, 6, -2, 5, 7, 7]], [[6, 6, 3, 0, 2, 5, 1, 7, 9, 6, -1], [6, 7, 7, 2, 1, 6, -2, 0, 5, 0, 4], [-1, 0, -2, 9, 4, 2, 0, 9, 1, 0, 2]], [[-1, -1, -1, -1, 1, 1, 6, -2, 3, 2, 7], [-1, 0, -1, 2, 4, 2, -2, 7, 4, 6, 1], [6, 4, -2, 3, 3, 1, -1, 1, -1, 2, -2]], [[6, 7, 9, 8, 2, 1, 7, 3, 1, 7, 4], [8, 5, 8, 7, 0, 7, 0, -2, 0, -1, 3], [3, 1, 6, 0, 1, 5, -1, 1, 8, 5, 5]], [[3, 2, 3, 2, 1, 9, 3, 2, -2, 4, -1], [1, 1, 5, 4, 0, -2, 4, 6, 9, 4, -2], [-1, 8, 1, 3, 5, -2, 1, 1, 0, 8, -2]], [[1, 1, -2, 0, 0, 5, 2, -2, 6, 0, 6], [-2, 5, -2, 4, 0, 3, 9, 7, 6, 1, 0], [2, 5, 9, 2, 1, 1, 6, 5, 1, 0, 4]], [[5, 7, 6, 3, 0, 2, 5, 9, 0, 5, 2], [-1, 1, 8, -1, 7, 0, 1, 0, 8, 3, 4], [7, 4, 0, 6, 1, 3, 8, 8, 0, -2, 0]], [[9, 8, 3, 1, 4, 2, 8, 5, 4, 6, 7], [-1, 1, 4, 7, 3, 0, 8, 9, 8, 6, 3], [6, 9, 1, 5, 9, 9, 2, 5, 1, 7, -1]], [[1, 0, 2, 1, -2, 5, 6, 7, -1, 3, 1], [5, 9, 5, 1, 0, 7, 2, 1, 5, -1, 3], [0, 7, 0, 4, 9, 6, 9, -2, 1, -1, 9]], [[4, 5, 3, 0, 1, 6, 2, 2, 2, 4, 0], [2, 5, 1, 7, -2, 8, 0, 1, -2, 0, 5], [1, 2, 2, 4, 0, 0, 8, 3, 7, 6, 9]], [[5, -2, 8, 0, 0, 1, 1, 8, 7, 2, -2], [8, 1, 0, 5, -1, 4, 5, 1, 8, 0, -2], [2, 6, -1, 1, 3, 2, 3, 1, 5, 7, 6]], [[3, 1, 8, 1, 7, 8, 0, 9, 3, -2, 6], [9, 4, 7, 1, 3, -2, 1, -2, 9, 1, 3], [3, 2, 2, 8, 4, 2, -1, 9, 7, 9, 6]], [[7, 6, -1, 9, 1, 6, 3, 7, 2, -1, 6], [0, 3, 3, 7, -2, -2, 2, 5, 2, 0, 8], [-2, -1, 9, 3, 5, 1, 5, 1, -2, 0, 1]]], [[[1, 3, -2, 7, 9, -2, 8, 3, -2, 5, 5], [5, 2, 5, 0, -1, -2, 3, 2, 6, 1, 1], [0, 0, -1, 2, -1, -1, 1, 4, -1, 3, 0]], [[7, -1, 7, 5, 2, 7, 4, 0, 8, -1, 9], [8, 9, 2, 6, 9, 6, 4, 6, 1, -1, 7], [-2, 1, 7, 4, 5, 0, 0, 5, 0, 5, 4]], [[2, -1, 9, 1, 6, 1, 7, 5, 8, -2, 8], [3, 5, 0, 5, 6, -2, -1, 4, 9, 0, 4], [7, 0, 1, 8, -1, 4, 0, 0, 4, 8, 0]], [[5, 4, 0, 4, 0, 6, 4, 0, 8, 9, 0], [3, 1, 1, 4, 0, 9, 4, -2, 2, 7, 3], [5, 1, 0, 0, 1, 5, 5, 0, 0, 8, 7]], [[2, 8, 7, 7, 5, 0, -1, 2, 5, 0, 7], [2, 7, 9, 2, 1, -1, 0, 0, 5, 0, 4], [6, 2, 0, 1, -1, -1, 9, 3, 0, 1, 1]], [[8, 0, 0, 1, 8, 5, 7, 5, 7, 3, 3], [0, 7, 0, 1, 0, 3, 2, 9, -2, 1, 5], [1, 4, 2, 8, 0, 9, 3, 2, 8, 4, 0]], [[1, 4, -1, 9, 7, 6, 9, 2, 0, 0, 2], [5, 5, 0, 4, 1, 3, 6, 8, 0, 2, 3], [1, -2, 3, 9, 7, 1, -2, -1, 8, 4, 2]], [[2, 2, 0, 0, 4, 8, 7, 2, 0, 1, 6], [1, 5, 9, 4, 0, 5, 9, 3, 0, 6, 0], [5, 2, 6, 8, 0, 0, 9, 1, 9, 6, 5]], [[0, 1, 4, -1, 7, 6, 2, 9, 3, 1, 7], [8, 1, 3, 6, 1, 2, 0, -2, 9, 0, 1], [7, 0, 0, 1, 2, 2, 8, 5, 2, 4, 4]], [[-2, 8, 7, 9, 1, 8, 2, 1, 0, -2, -2], [6, 8, 0, 3, -1, 4, 0, 9, 6, 8, 0], [-1, 4, 0, 7, 8, 5, 2, 0, -1, 2, 4]], [[6, 7, 2, 2, 0, 6, 6, 7, 8, 0, -2], [5, 2, 0, 8, 1, 8, 8, 0, 8, 1, 8], [0, 7, -2, 8, 1, 9, -2, 0, 0, 7, 5]], [[0, 7, 5, 7, 1, 8, 8, 2, 3, 5, 7], [9, -2, 1, 4, 7, 1, -1, 5, -2, 4, -1], [4, 6, 5, 3, 8, 7, 6, 6, 7, 6, 7]], [[9, 6, 1, 2, 7, 1, 6, 5, -2, 8, 5], [2, 3, 3, 9, 9, 5, 4, 2, 4, 0, 0], [0, 7, 3, 0, 0, 9, 5, 3, 1, 4, 7]]]]> : tensor<4x13x3x11xi32>}, %arg2: tensor<?x?x?x?xi8> {regionfuzz.value = dense<[[[[-122, 107, 127, 7, 1, -1, 6, 4, 2, 8], [-127, 7, 5, 0, -128, 1, -128, 6, 5, 127], [-122, 9, 0, 4, 7, 5, 6, 0, -128, 4], [-2, 71, -122, 1, -2, 7, -80, 127, 122, 127], [7, -6, 122, 5, -105, 7, -52, 108, 2, -2], [8, 8, 5, 127, -1, 7, 6, -58, 7, 1]], [[-51, 5, 6, 8, -128, 2, 7, 63, -122, 45], [5, 2, -127, -122, -42, 127, 6, -2, 127, -128], [-128, 21, 6, 5, 5, -127, 6, -63, 7, 0], [6, 60, 5, 127, -127, 6, 6, -2, 1, -128], [1, 6, 4, 127, 0, 6, 6, 26, 7, -128], [-128, -50, -64, 127, 120, 6, 7, -119, 5, 127]], [[8, 92, 62, -122, -128, -128, 7, 103, 6, 7], [6, -39, 7, 7, -1, 6, 2, 11, 7, 0], [86, 3, 9, 7, -13, 6, 1, 7, 6, 93], [7, 1, 9, 5, 5, 7, 8, 7, 4, 7], [100, -128, -128, 15, 127, 0, 6, 1, -128, -1], [88, 5, -1, 127, -2, 6, 13, -20, -127, -73]], [[-128, -1, 7, 127, 7, -128, 4, 6, 9, 5], [-49, 127, -36, 127, 6, 9, 127, -127, -128, 6], [127, 5, -68, 5, -2, -122, 7, 8, 127, -17], [127, -76, 6, 6, 5, 33, -122, 8, 7, 7], [-42, -45, -82, -108, 7, -128, 0, 6, -2, 7], [127, 0, 0, 5, -111, 1, 43, -48, 7, -127]], [[-3, -128, 127, -127, -122, 9, 7, 6, -128, -1], [9, 6, -127, 0, 9, 7, 71, -127, 127, -122], [127, -35, 4, -127, 0, 1, 0, 0, -120, 0], [-1, -128, 3, -42, -116, 7, 91, 3, 0, 5], [8, 6, 0, 5, -127, -128, 6, 1, -35, 7], [6, 28, 5, -2, -41, 127, 6, 127, 5, 3]], [[-2, 5, 2, -101, 6, 6, 6, -32, 6, 7], [4, 5, -128, 7, 127, -127, 44, 6, 0, 0], [7, 5, -127, -1, 6, 8, 6, 50, 6, 5], [1, 6, 0, 6, 7, -128, -1, 100, 1, -128], [6, 127, 0, 127, -127, -9, 7, 6, 127, -1], [6, 127, 6, 7, -3, 127, 1, 7, 127, 127]], [[110, 127, 25, 7, 5, -99, 4, 5, 6, 1], [6, -122, -87, -128, -1, 45, 6, -128, 127, -70], [0, -49, 7, -71, 1, 7, 41, -99, -127, -128], [3, 5, -66, 4, 8, -1, 7, -128, -128, -128], [0, -1, 6, 127, 4, -96, -127, 7, 127, 7], [52, -127, -113, 3, -128, 127, -39, -11, -15, 6]], [[-125, -128, -128, -1, 97, 42, 4, 1, 6, 6], [127, 7, -128, 0, -127, -122, 6, 5, 5, 0], [-122, 6, 127, -128, 6, 8, 5, 107, 127, 9], [127, 6, 6, 6, -55, 127, 5, 0, -122, -92], [-44, 6, -38, -127, 1, -1, 5, 3, 5, 0], [5, -1, 7, 3, 6, 5, 6, 7, 48, -2]], [[6, 5, 6, 7, 0, 6, -27, -20, 5, 3], [127, -128, 127, 25, 4, 6, 92, 6, 127, -45], [-122, 6, 5, -128, 1, 6, -127, 2, -122, 9], [5, 9, -1, -2, 122, -128, 6, -80, -95, -102], [-128, 8, 85, 5, -50, 7, -112, 7, 1, 81], [-17, -45, 4, 9, -127, 3, -127, 83, -127, -45]], [[54, 7, 6, 102, 7, -90, -122, -128, 4, 5], [0, 7, 9, 5, 2, -49, 5, 7, 6, -127], [18, 127, 127, -128, -128, 3, -127, -78, -8, -33], [2, -128, 127, -35, 1, 7, 6, 127, 127, 7], [-127, -127, 5, 56, 7, -122, 3, -128, 126, 7], [7, -84, 26, -2, 7, -61, -102, 2, 0, 6]], [[-128, 8, 5, -128, -2, 9, 7, 127, 6, -1], [73, 6, 1, -128, 2, 93, 9, 4, 3, 2], [2, -44, -27, 5, 3, -128, 7, -122, 5, 6], [6, 7, -43, 6, 7, 5, 9, 103, 5, -127], [6, 6, 7, 5, 2, 9, 88, -122, -28, 5], [127, -65, -13, -122, -2, 127, 15, 0, 2, 7]], [[6, 5, 1, 5, -56, 7, 107, -11, 7, 4], [7, 52, -126, 9, 6, -128, 124, 6, 5, 7], [13, 6, 6, 2, 6, 5, 0, 2, 127, -128], [-80, -6, -127, 5, 6, -5, 6, 55, 5, -128], [-127, -51, -2, 1, 1, 7, -1, 4, 7, 1], [8, -2, 108, 9, 5, 6, -128, 0, 6, 6]], [[6, 7, 127, 6, 36, 6, 4, 127, 2, -73], [4, 6, 5, -94, 93, 127, -128, -128, 1, 4], [2, -102, -73, 127, 7, 4, 127, 127, 45, -1], [5, 3, -128, 7, 6, 7, -128, 7, 7, 115], [1, 127, 5, -35, 8, -122, -15, 6, -128, 5], [127, 0, 6, -1, -2, -122, -2, -96, 127, 3]], [[-12, -116, 5, -4, 2, 6, 7, 2, 36, -122], [2, 127, 34, 1, -128, 0, -127, -108, 6, 55], [4, 6, 5, 9, -106, -128, 111, -128, 5, 7], [-1, 127, 6, 7, 6, -128, 1, 0, 127, 127], [6, 6, -26, 127, -104, 79, 7, 5, 6, 0], [-23, 98, 5, -128, -96, 3, -65, 5, -127, 98]], [[7, -2, 0, -1, -128, -85, 4, 4, 4, 1], [7, -87, 4, -128, 6, 7, 9, 1, -122, -128], [-98, 127, 127, 127, 73, 5, 7, 0, -49, -127], [127, 6, 8, -59, 5, 1, 3, -1, 7, 2], [9, 6, 127, -128, -62, -128, 1, -47, -1, 3], [-128, 7, 49, 6, 97, 127, 8, 6, -127, 8]], [[-35, 6, 127, -93, 9, 6, 5, 127, 5, -35], [6, -127, -86, -116, 6, -128, 9, 5, 127, 1], [6, 6, 88, 6, 118, -128, 127, 127, 7, 5], [127, -2, 13, 7, 9, 83, 6, 127, 6, 103], [0, 5, 6, -128, -128, 6, -128, -27, 80, 5], [3, 127, 5, 101, 5, -122, 5, 1, 6, 6]], [[5, 127, 7, 6, -2, 8, 7, 61, 127, 0], [-128, 127, 127, -10, -117, 4, 6, 7, 6, -122], [6, 45, -6, 6, 6, 4, -76, -87, -2, 1], [5, 6, -122, 1, 3, 9, -128, 6, 23, 8], [6, -69, 5, 127, -118, 107, 1, 1, 5, 3], [127, -2, 3, -128, -59, 6, 73, 127, 7, 5]], [[21, -122, 107, 127, 7, 1, -1, 6, 4, 2], [8, -127, 7, 5, 0, -128, 1, -128, 6, 5], [127, -122, 9, 0, 4, 7, 5, 6, 0, -128], [4, -2, 71, -122, 1, -2, 7, -80, 127, 122], [127, 7, -6, 122, 5, -105, 7, -52, 108, 2], [-2, 8, 8, 5, 127, -1, 7, 6, -58, 7]], [[1, -51, 5, 6, 8, -128, 2, 7, 63, -122], [45, 5, 2, -127, -122, -42, 127, 6, -2, 127], [-128, -128, 21, 6, 5, 5, -127, 6, -63, 7], [0, 6, 60, 5, 127, -127, 6, 6, -2, 1], [-128, 1, 6, 4, 127, 0, 6, 6, 26, 7], [-128, -128, -50, -64, 127, 120, 6, 7, -119, 5]], [[127, 8, 92, 62, -122, -128, -128, 7, 103, 6], [7, 6, -39, 7, 7, -1, 6, 2, 11, 7], [0, 86, 3, 9, 7, -13, 6, 1, 7, 6], [93, 7, 1, 9, 5, 5, 7, 8, 7, 4], [7, 100, -128, -128, 15, 127, 0, 6, 1, -128], [-1, 88, 5, -1, 127, -2, 6, 13, -20, -127]], [[-73, -128, -1, 7, 127, 7, -128, 4, 6, 9], [5, -49, 127, -36, 127, 6, 9, 127, -127, -128], [6, 127, 5, -68, 5, -2, -122, 7, 8, 127], [-17, 127, -76, 6, 6, 5, 33, -122, 8, 7], [7, -42, -45, -82, -108, 7, -128, 0, 6, -2], [7, 127, 0, 0, 5, -111, 1, 43, -48, 7]], [[-127, -3, -128, 127, -127, -122, 9, 7, 6, -128], [-1, 9, 6, -127, 0, 9, 7, 71, -127, 127], [-122, 127, -35, 4, -127, 0, 1, 0, 0, -120], [0, -1, -128, 3, -42, -116, 7, 91, 3, 0], [5, 8, 6, 0, 5, -127, -128, 6, 1, -35], [7, 6, 28, 5, -2, -41, 127, 6, 127, 5]], [[3, -2, 5, 2, -101, 6, 6, 6, -32, 6], [7, 4, 5, -128, 7, 127, -127, 44, 6, 0], [0, 7, 5, -127, -1, 6, 8, 6, 50, 6], [5, 1, 6, 0, 6, 7, -128, -1, 100, 1], [-128, 6, 127, 0, 127, -127, -9, 7, 6, 127], [-1, 6, 127, 6, 7, -3, 127, 1, 7, 127]], [[127, 110, 127, 25, 7, 5, -99, 4, 5, 6], [1, 6, -122, -87, -128, -1, 45, 6, -128, 127], [-70, 0, -49, 7, -71, 1, 7, 41, -99, -127], [-128, 3, 5, -66, 4, 8, -1, 7, -128, -128], [-128, 0, -1, 6, 127, 4, -96, -127, 7, 127], [7, 52, -127, -113, 3, -128, 127, -39, -11, -15]], [[6, -125, -128, -128, -1, 97, 42, 4, 1, 6], [6, 127, 7, -128, 0, -127, -122, 6, 5, 5], [0, -122, 6, 127, -128, 6, 8, 5, 107, 127], [9, 127, 6, 6, 6, -55, 127, 5, 0, -122], [-92, -44, 6, -38, -127, 1, -1, 5, 3, 5], [0, 5, -1, 7, 3, 6, 5, 6, 7, 48]], [[-2, 6, 5, 6, 7, 0, 6, -27, -20, 5], [3, 127, -128, 127, 25, 4, 6, 92, 6, 127], [-45, -122, 6, 5, -128, 1, 6, -127, 2, -122], [9, 5, 9, -1, -2, 122, -128, 6, -80, -95], [-102, -128, 8, 85, 5, -50, 7, -112, 7, 1], [81, -17, -45, 4, 9, -127, 3, -127, 83, -127]], [[-45, 54, 7, 6, 102, 7, -90, -122, -128, 4], [5, 0, 7, 9, 5, 2, -49, 5, 7, 6], [-127, 18, 127, 127, -128, -128, 3, -127, -78, -8], [-33, 2, -128, 127, -35, 1, 7, 6, 127, 127], [7, -127, -127, 5, 56, 7, -122, 3, -128, 126], [7, 7, -84, 26, -2, 7, -61, -102, 2, 0]], [[6, -128, 8, 5, -128, -2, 9, 7, 127, 6], [-1, 73, 6, 1, -128, 2, 93, 9, 4, 3], [2, 2, -44, -27, 5, 3, -128, 7, -122, 5], [6, 6, 7, -43, 6, 7, 5, 9, 103, 5], [-127, 6, 6, 7, 5, 2, 9, 88, -122, -28], [5, 127, -65, -13, -122, -2, 127, 15, 0, 2]], [[7, 6, 5, 1, 5, -56, 7, 107, -11, 7], [4, 7, 52, -126, 9, 6, -128, 124, 6, 5], [7, 13, 6, 6, 2, 6, 5, 0, 2, 127], [-128, -80, -6, -127, 5, 6, -5, 6, 55, 5], [-128, -127, -51, -2, 1, 1, 7, -1, 4, 7], [1, 8, -2, 108, 9, 5, 6, -128, 0, 6]], [[6, 6, 7, 127, 6, 36, 6, 4, 127, 2], [-73, 4, 6, 5, -94, 93, 127, -128, -128, 1], [4, 2, -102, -73, 127, 7, 4, 127, 127, 45], [-1, 5, 3, -128, 7, 6, 7, -128, 7, 7], [115, 1, 127, 5, -35, 8, -122, -15, 6, -128], [5, 127, 0, 6, -1, -2, -122, -2, -96, 127]], [[3, -12, -116, 5, -4, 2, 6, 7, 2, 36], [-122, 2, 127, 34, 1, -128, 0, -127, -108, 6], [55, 4, 6, 5, 9, -106, -128, 111, -128, 5], [7, -1, 127, 6, 7, 6, -128, 1, 0, 127], [127, 6, 6, -26, 127, -104, 79, 7, 5, 6], [0, -23, 98, 5, -128, -96, 3, -65, 5, -127]], [[98, 7, -2, 0, -1, -128, -85, 4, 4, 4], [1, 7, -87, 4, -128, 6, 7, 9, 1, -122], [-128, -98, 127, 127, 127, 73, 5, 7, 0, -49], [-127, 127, 6, 8, -59, 5, 1, 3, -1, 7], [2, 9, 6, 127, -128, -62, -128, 1, -47, -1], [3, -128, 7, 49, 6, 97, 127, 8, 6, -127]], [[8, -35, 6, 127, -93, 9, 6, 5, 127, 5], [-35, 6, -127, -86, -116, 6, -128, 9, 5, 127], [1, 6, 6, 88, 6, 118, -128, 127, 127, 7], [5, 127, -2, 13, 7, 9, 83, 6, 127, 6], [103, 0, 5, 6, -128, -128, 6, -128, -27, 80], [5, 3, 127, 5, 101, 5, -122, 5, 1, 6]], [[6, 5, 127, 7, 6, -2, 8, 7, 61, 127], [0, -128, 127, 127, -10, -117, 4, 6, 7, 6], [-122, 6, 45, -6, 6, 6, 4, -76, -87, -2], [1, 5, 6, -122, 1, 3, 9, -128, 6, 23], [8, 6, -69, 5, 127, -118, 107, 1, 1, 5], [3, 127, -2, 3, -128, -59, 6, 73, 127, 7]], [[5, 21, -122, 107, 127, 7, 1, -1, 6, 4], [2, 8, -127, 7, 5, 0, -128, 1, -128, 6], [5, 127, -122, 9, 0, 4, 7, 5, 6, 0], [-128, 4, -2, 71, -122, 1, -2, 7, -80, 127], [122, 127, 7, -6, 122, 5, -105, 7, -52, 108], [2, -2, 8, 8, 5, 127, -1, 7, 6, -58]], [[7, 1, -51, 5, 6, 8, -128, 2, 7, 63], [-122, 45, 5, 2, -127, -122, -42, 127, 6, -2], [127, -128, -128, 21, 6, 5, 5, -127, 6, -63], [7, 0, 6, 60, 5, 127, -127, 6, 6, -2], [1, -128, 1, 6, 4, 127, 0, 6, 6, 26], [7, -128, -128, -50, -64, 127, 120, 6, 7, -119]], [[5, 127, 8, 92, 62, -122, -128, -128, 7, 103], [6, 7, 6, -39, 7, 7, -1, 6, 2, 11], [7, 0, 86, 3, 9, 7, -13, 6, 1, 7], [6, 93, 7, 1, 9, 5, 5, 7, 8, 7], [4, 7, 100, -128, -128, 15, 127, 0, 6, 1], [-128, -1, 88, 5, -1, 127, -2, 6, 13, -20]], [[-127, -73, -128, -1, 7, 127, 7, -128, 4, 6], [9, 5, -49, 127, -36, 127, 6, 9, 127, -127], [-128, 6, 127, 5, -68, 5, -2, -122, 7, 8], [127, -17, 127, -76, 6, 6, 5, 33, -122, 8], [7, 7, -42, -45, -82, -108, 7, -128, 0, 6], [-2, 7, 127, 0, 0, 5, -111, 1, 43, -48]], [[7, -127, -3, -128, 127, -127, -122, 9, 7, 6], [-128, -1, 9, 6, -127, 0, 9, 7, 71, -127], [127, -122, 127, -35, 4, -127, 0, 1, 0, 0], [-120, 0, -1, -128, 3, -42, -116, 7, 91, 3], [0, 5, 8, 6, 0, 5, -127, -128, 6, 1], [-35, 7, 6, 28, 5, -2, -41, 127, 6, 127]]], [[[5, 3, -2, 5, 2, -101, 6, 6, 6, -32], [6, 7, 4, 5, -128, 7, 127, -127, 44, 6], [0, 0, 7, 5, -127, -1, 6, 8, 6, 50], [6, 5, 1, 6, 0, 6, 7, -128, -1, 100], [1, -128, 6, 127, 0, 127, -127, -9, 7, 6], [127, -1, 6, 127, 6, 7, -3, 127, 1, 7]], [[127, 127, 110, 127, 25, 7, 5, -99, 4, 5], [6, 1, 6, -122, -87, -128, -1, 45, 6, -128], [127, -70, 0, -49, 7, -71, 1, 7, 41, -99], [-127, -128, 3, 5, -66, 4, 8, -1, 7, -128], [-128, -128, 0, -1, 6, 127, 4, -96, -127, 7], [127, 7, 52, -127, -113, 3, -128, 127, -39, -11]], [[-15, 6, -125, -128, -128, -1, 97, 42, 4, 1], [6, 6, 127, 7, -128, 0, -127, -122, 6, 5], [5, 0, -122, 6, 127, -128, 6, 8, 5, 107], [127, 9, 127, 6, 6, 6, -55, 127, 5, 0], [-122, -92, -44, 6, -38, -127, 1, -1, 5, 3], [5, 0, 5, -1, 7, 3, 6, 5, 6, 7]], [[48, -2, 6, 5, 6, 7, 0, 6, -27, -20], [5, 3, 127, -128, 127, 25, 4, 6, 92, 6], [127, -45, -122, 6, 5, -128, 1, 6, -127, 2], [-122, 9, 5, 9, -1, -2, 122, -128, 6, -80], [-95, -102, -128, 8, 85, 5, -50, 7, -112, 7], [1, 81, -17, -45, 4, 9, -127, 3, -127, 83]], [[-127, -45, 54, 7, 6, 102, 7, -90, -122, -128], [4, 5, 0, 7, 9, 5, 2, -49, 5, 7], [6, -127, 18, 127, 127, -128, -128, 3, -127, -78], [-8, -33, 2, -128, 127, -35, 1, 7, 6, 127], [127, 7, -127, -127, 5, 56, 7, -122, 3, -128], [126, 7, 7, -84, 26, -2, 7, -61, -102, 2]], [[0, 6, -128, 8, 5, -128, -2, 9, 7, 127], [6, -1, 73, 6, 1, -128, 2, 93, 9, 4], [3, 2, 2, -44, -27, 5, 3, -128, 7, -122], [5, 6, 6, 7, -43, 6, 7, 5, 9, 103], [5, -127, 6, 6, 7, 5, 2, 9, 88, -122], [-28, 5, 127, -65, -13, -122, -2, 127, 15, 0]], [[2, 7, 6, 5, 1, 5, -56, 7, 107, -11], [7, 4, 7, 52, -126, 9, 6, -128, 124, 6], [5, 7, 13, 6, 6, 2, 6, 5, 0, 2], [127, -128, -80, -6, -127, 5, 6, -5, 6, 55], [5, -128, -127, -51, -2, 1, 1, 7, -1, 4], [7, 1, 8, -2, 108, 9, 5, 6, -128, 0]], [[6, 6, 6, 7, 127, 6, 36, 6, 4, 127], [2, -73, 4, 6, 5, -94, 93, 127, -128, -128], [1, 4, 2, -102, -73, 127, 7, 4, 127, 127], [45, -1, 5, 3, -128, 7, 6, 7, -128, 7], [7, 115, 1, 127, 5, -35, 8, -122, -15, 6], [-128, 5, 127, 0, 6, -1, -2, -122, -2, -96]], [[127, 3, -12, -116, 5, -4, 2, 6, 7, 2], [36, -122, 2, 127, 34, 1, -128, 0, -127, -108], [6, 55, 4, 6, 5, 9, -106, -128, 111, -128], [5, 7, -1, 127, 6, 7, 6, -128, 1, 0], [127, 127, 6, 6, -26, 127, -104, 79, 7, 5], [6, 0, -23, 98, 5, -128, -96, 3, -65, 5]], [[-127, 98, 7, -2, 0, -1, -128, -85, 4, 4], [4, 1, 7, -87, 4, -128, 6, 7, 9, 1], [-122, -128, -98, 127, 127, 127, 73, 5, 7, 0], [-49, -127, 127, 6, 8, -59, 5, 1, 3, -1], [7, 2, 9, 6, 127, -128, -62, -128, 1, -47], [-1, 3, -128, 7, 49, 6, 97, 127, 8, 6]], [[-127, 8, -35, 6, 127, -93, 9, 6, 5, 127], [5, -35, 6, -127, -86, -116, 6, -128, 9, 5], [127, 1, 6, 6, 88, 6, 118, -128, 127, 127], [7, 5, 127, -2, 13, 7, 9, 83, 6, 127], [6, 103, 0, 5, 6, -128, -128, 6, -128, -27], [80, 5, 3, 127, 5, 101, 5, -122, 5, 1]], [[6, 6, 5, 127, 7, 6, -2, 8, 7, 61], [127, 0, -128, 127, 127, -10, -117, 4, 6, 7], [6, -122, 6, 45, -6, 6, 6, 4, -76, -87], [-2, 1, 5, 6, -122, 1, 3, 9, -128, 6], [23, 8, 6, -69, 5, 127, -118, 107, 1, 1], [5, 3, 127, -2, 3, -128, -59, 6, 73, 127]], [[7, 5, 21, -122, 107, 127, 7, 1, -1, 6], [4, 2, 8, -127, 7, 5, 0, -128, 1, -128], [6, 5, 127, -122, 9, 0, 4, 7, 5, 6], [0, -128, 4, -2, 71, -122, 1, -2, 7, -80], [127, 122, 127, 7, -6, 122, 5, -105, 7, -52], [108, 2, -2, 8, 8, 5, 127, -1, 7, 6]], [[-58, 7, 1, -51, 5, 6, 8, -128, 2, 7], [63, -122, 45, 5, 2, -127, -122, -42, 127, 6], [-2, 127, -128, -128, 21, 6, 5, 5, -127, 6], [-63, 7, 0, 6, 60, 5, 127, -127, 6, 6], [-2, 1, -128, 1, 6, 4, 127, 0, 6, 6], [26, 7, -128, -128, -50, -64, 127, 120, 6, 7]], [[-119, 5, 127, 8, 92, 62, -122, -128, -128, 7], [103, 6, 7, 6, -39, 7, 7, -1, 6, 2], [11, 7, 0, 86, 3, 9, 7, -13, 6, 1], [7, 6, 93, 7, 1, 9, 5, 5, 7, 8], [7, 4, 7, 100, -128, -128, 15, 127, 0, 6], [1, -128, -1, 88, 5, -1, 127, -2, 6, 13]], [[-20, -127, -73, -128, -1, 7, 127, 7, -128, 4], [6, 9, 5, -49, 127, -36, 127, 6, 9, 127], [-127, -128, 6, 127, 5, -68, 5, -2, -122, 7], [8, 127, -17, 127, -76, 6, 6, 5, 33, -122], [8, 7, 7, -42, -45, -82, -108, 7, -128, 0], [6, -2, 7, 127, 0, 0, 5, -111, 1, 43]], [[-48, 7, -127, -3, -128, 127, -127, -122, 9, 7], [6, -128, -1, 9, 6, -127, 0, 9, 7, 71], [-127, 127, -122, 127, -35, 4, -127, 0, 1, 0], [0, -120, 0, -1, -128, 3, -42, -116, 7, 91], [3, 0, 5, 8, 6, 0, 5, -127, -128, 6], [1, -35, 7, 6, 28, 5, -2, -41, 127, 6]], [[127, 5, 3, -2, 5, 2, -101, 6, 6, 6], [-32, 6, 7, 4, 5, -128, 7, 127, -127, 44], [6, 0, 0, 7, 5, -127, -1, 6, 8, 6], [50, 6, 5, 1, 6, 0, 6, 7, -128, -1], [100, 1, -128, 6, 127, 0, 127, -127, -9, 7], [6, 127, -1, 6, 127, 6, 7, -3, 127, 1]], [[7, 127, 127, 110, 127, 25, 7, 5, -99, 4], [5, 6, 1, 6, -122, -87, -128, -1, 45, 6], [-128, 127, -70, 0, -49, 7, -71, 1, 7, 41], [-99, -127, -128, 3, 5, -66, 4, 8, -1, 7], [-128, -128, -128, 0, -1, 6, 127, 4, -96, -127], [7, 127, 7, 52, -127, -113, 3, -128, 127, -39]], [[-11, -15, 6, -125, -128, -128, -1, 97, 42, 4], [1, 6, 6, 127, 7, -128, 0, -127, -122, 6], [5, 5, 0, -122, 6, 127, -128, 6, 8, 5], [107, 127, 9, 127, 6, 6, 6, -55, 127, 5], [0, -122, -92, -44, 6, -38, -127, 1, -1, 5], [3, 5, 0, 5, -1, 7, 3, 6, 5, 6]], [[7, 48, -2, 6, 5, 6, 7, 0, 6, -27], [-20, 5, 3, 127, -128, 127, 25, 4, 6, 92], [6, 127, -45, -122, 6, 5, -128, 1, 6, -127], [2, -122, 9, 5, 9, -1, -2, 122, -128, 6], [-80, -95, -102, -128, 8, 85, 5, -50, 7, -112], [7, 1, 81, -17, -45, 4, 9, -127, 3, -127]], [[83, -127, -45, 54, 7, 6, 102, 7, -90, -122], [-128, 4, 5, 0, 7, 9, 5, 2, -49, 5], [7, 6, -127, 18, 127, 127, -128, -128, 3, -127], [-78, -8, -33, 2, -128, 127, -35, 1, 7, 6], [127, 127, 7, -127, -127, 5, 56, 7, -122, 3], [-128, 126, 7, 7, -84, 26, -2, 7, -61, -102]], [[2, 0, 6, -128, 8, 5, -128, -2, 9, 7], [127, 6, -1, 73, 6, 1, -128, 2, 93, 9], [4, 3, 2, 2, -44, -27, 5, 3, -128, 7], [-122, 5, 6, 6, 7, -43, 6, 7, 5, 9], [103, 5, -127, 6, 6, 7, 5, 2, 9, 88], [-122, -28, 5, 127, -65, -13, -122, -2, 127, 15]], [[0, 2, 7, 6, 5, 1, 5, -56, 7, 107], [-11, 7, 4, 7, 52, -126, 9, 6, -128, 124], [6, 5, 7, 13, 6, 6, 2, 6, 5, 0], [2, 127, -128, -80, -6, -127, 5, 6, -5, 6], [55, 5, -128, -127, -51, -2, 1, 1, 7, -1], [4, 7, 1, 8, -2, 108, 9, 5, 6, -128]], [[0, 6, 6, 6, 7, 127, 6, 36, 6, 4], [127, 2, -73, 4, 6, 5, -94, 93, 127, -128], [-128, 1, 4, 2, -102, -73, 127, 7, 4, 127], [127, 45, -1, 5, 3, -128, 7, 6, 7, -128], [7, 7, 115, 1, 127, 5, -35, 8, -122, -15], [6, -128, 5, 127, 0, 6, -1, -2, -122, -2]], [[-96, 127, 3, -12, -116, 5, -4, 2, 6, 7], [2, 36, -122, 2, 127, 34, 1, -128, 0, -127], [-108, 6, 55, 4, 6, 5, 9, -106, -128, 111], [-128, 5, 7, -1, 127, 6, 7, 6, -128, 1], [0, 127, 127, 6, 6, -26, 127, -104, 79, 7], [5, 6, 0, -23, 98, 5, -128, -96, 3, -65]], [[5, -127, 98, 7, -2, 0, -1, -128, -85, 4], [4, 4, 1, 7, -87, 4, -128, 6, 7, 9], [1, -122, -128, -98, 127, 127, 127, 73, 5, 7], [0, -49, -127, 127, 6, 8, -59, 5, 1, 3], [-1, 7, 2, 9, 6, 127, -128, -62, -128, 1], [-47, -1, 3, -128, 7, 49, 6, 97, 127, 8]], [[6, -127, 8, -35, 6, 127, -93, 9, 6, 5], [127, 5, -35, 6, -127, -86, -116, 6, -128, 9], [5, 127, 1, 6, 6, 88, 6, 118, -128, 127], [127, 7, 5, 127, -2, 13, 7, 9, 83, 6], [127, 6, 103, 0, 5, 6, -128, -128, 6, -128], [-27, 80, 5, 3, 127, 5, 101, 5, -122, 5]], [[1, 6, 6, 5, 127, 7, 6, -2, 8, 7], [61, 127, 0, -128, 127, 127, -10, -117, 4, 6], [7, 6, -122, 6, 45, -6, 6, 6, 4, -76], [-87, -2, 1, 5, 6, -122, 1, 3, 9, -128], [6, 23, 8, 6, -69, 5, 127, -118, 107, 1], [1, 5, 3, 127, -2, 3, -128, -59, 6, 73]], [[127, 7, 5, 21, -122, 107, 127, 7, 1, -1], [6, 4, 2, 8, -127, 7, 5, 0, -128, 1], [-128, 6, 5, 127, -122, 9, 0, 4, 7, 5], [6, 0, -128, 4, -2, 71, -122, 1, -2, 7], [-80, 127, 122, 127, 7, -6, 122, 5, -105, 7], [-52, 108, 2, -2, 8, 8, 5, 127, -1, 7]], [[6, -58, 7, 1, -51, 5, 6, 8, -128, 2], [7, 63, -122, 45, 5, 2, -127, -122, -42, 127], [6, -2, 127, -128, -128, 21, 6, 5, 5, -127], [6, -63, 7, 0, 6, 60, 5, 127, -127, 6], [6, -2, 1, -128, 1, 6, 4, 127, 0, 6], [6, 26, 7, -128, -128, -50, -64, 127, 120, 6]], [[7, -119, 5, 127, 8, 92, 62, -122, -128, -128], [7, 103, 6, 7, 6, -39, 7, 7, -1, 6], [2, 11, 7, 0, 86, 3, 9, 7, -13, 6], [1, 7, 6, 93, 7, 1, 9, 5, 5, 7], [8, 7, 4, 7, 100, -128, -128, 15, 127, 0], [6, 1, -128, -1, 88, 5, -1, 127, -2, 6]], [[13, -20, -127, -73, -128, -1, 7, 127, 7, -128], [4, 6, 9, 5, -49, 127, -36, 127, 6, 9], [127, -127, -128, 6, 127, 5, -68, 5, -2, -122], [7, 8, 127, -17, 127, -76, 6, 6, 5, 33], [-122, 8, 7, 7, -42, -45, -82, -108, 7, -128], [0, 6, -2, 7, 127, 0, 0, 5, -111, 1]], [[43, -48, 7, -127, -3, -128, 127, -127, -122, 9], [7, 6, -128, -1, 9, 6, -127, 0, 9, 7], [71, -127, 127, -122, 127, -35, 4, -127, 0, 1], [0, 0, -120, 0, -1, -128, 3, -42, -116, 7], [91, 3, 0, 5, 8, 6, 0, 5, -127, -128], [6, 1, -35, 7, 6, 28, 5, -2, -41, 127]], [[6, 127, 5, 3, -2, 5, 2, -101, 6, 6], [6, -32, 6, 7, 4, 5, -128, 7, 127, -127], [44, 6, 0, 0, 7, 5, -127, -1, 6, 8], [6, 50, 6, 5, 1, 6, 0, 6, 7, -128], [-1, 100, 1, -128, 6, 127, 0, 127, -127, -9], [7, 6, 127, -1, 6, 127, 6, 7, -3, 127]], [[1, 7, 127, 127, 110, 127, 25, 7, 5, -99], [4, 5, 6, 1, 6, -122, -87, -128, -1, 45], [6, -128, 127, -70, 0, -49, 7, -71, 1, 7], [41, -99, -127, -128, 3, 5, -66, 4, 8, -1], [7, -128, -128, -128, 0, -1, 6, 127, 4, -96], [-127, 7, 127, 7, 52, -127, -113, 3, -128, 127]], [[-39, -11, -15, 6, -125, -128, -128, -1, 97, 42], [4, 1, 6, 6, 127, 7, -128, 0, -127, -122], [6, 5, 5, 0, -122, 6, 127, -128, 6, 8], [5, 107, 127, 9, 127, 6, 6, 6, -55, 127], [5, 0, -122, -92, -44, 6, -38, -127, 1, -1], [5, 3, 5, 0, 5, -1, 7, 3, 6, 5]], [[6, 7, 48, -2, 6, 5, 6, 7, 0, 6], [-27, -20, 5, 3, 127, -128, 127, 25, 4, 6], [92, 6, 127, -45, -122, 6, 5, -128, 1, 6], [-127, 2, -122, 9, 5, 9, -1, -2, 122, -128], [6, -80, -95, -102, -128, 8, 85, 5, -50, 7], [-112, 7, 1, 81, -17, -45, 4, 9, -127, 3]], [[-127, 83, -127, -45, 54, 7, 6, 102, 7, -90], [-122, -128, 4, 5, 0, 7, 9, 5, 2, -49], [5, 7, 6, -127, 18, 127, 127, -128, -128, 3], [-127, -78, -8, -33, 2, -128, 127, -35, 1, 7], [6, 127, 127, 7, -127, -127, 5, 56, 7, -122], [3, -128, 126, 7, 7, -84, 26, -2, 7, -61]]], [[[-102, 2, 0, 6, -128, 8, 5, -128, -2, 9], [7, 127, 6, -1, 73, 6, 1, -128, 2, 93], [9, 4, 3, 2, 2, -44, -27, 5, 3, -128], [7, -122, 5, 6, 6, 7, -43, 6, 7, 5], [9, 103, 5, -127, 6, 6, 7, 5, 2, 9], [88, -122, -28, 5, 127, -65, -13, -122, -2, 127]], [[15, 0, 2, 7, 6, 5, 1, 5, -56, 7], [107, -11, 7, 4, 7, 52, -126, 9, 6, -128], [124, 6, 5, 7, 13, 6, 6, 2, 6, 5], [0, 2, 127, -128, -80, -6, -127, 5, 6, -5], [6, 55, 5, -128, -127, -51, -2, 1, 1, 7], [-1, 4, 7, 1, 8, -2, 108, 9, 5, 6]], [[-128, 0, 6, 6, 6, 7, 127, 6, 36, 6], [4, 127, 2, -73, 4, 6, 5, -94, 93, 127], [-128, -128, 1, 4, 2, -102, -73, 127, 7, 4], [127, 127, 45, -1, 5, 3, -128, 7, 6, 7], [-128, 7, 7, 115, 1, 127, 5, -35, 8, -122], [-15, 6, -128, 5, 127, 0, 6, -1, -2, -122]], [[-2, -96, 127, 3, -12, -116, 5, -4, 2, 6], [7, 2, 36, -122, 2, 127, 34, 1, -128, 0], [-127, -108, 6, 55, 4, 6, 5, 9, -106, -128], [111, -128, 5, 7, -1, 127, 6, 7, 6, -128], [1, 0, 127, 127, 6, 6, -26, 127, -104, 79], [7, 5, 6, 0, -23, 98, 5, -128, -96, 3]], [[-65, 5, -127, 98, 7, -2, 0, -1, -128, -85], [4, 4, 4, 1, 7, -87, 4, -128, 6, 7], [9, 1, -122, -128, -98, 127, 127, 127, 73, 5], [7, 0, -49, -127, 127, 6, 8, -59, 5, 1], [3, -1, 7, 2, 9, 6, 127, -128, -62, -128], [1, -47, -1, 3, -128, 7, 49, 6, 97, 127]], [[8, 6, -127, 8, -35, 6, 127, -93, 9, 6], [5, 127, 5, -35, 6, -127, -86, -116, 6, -128], [9, 5, 127, 1, 6, 6, 88, 6, 118, -128], [127, 127, 7, 5, 127, -2, 13, 7, 9, 83], [6, 127, 6, 103, 0, 5, 6, -128, -128, 6], [-128, -27, 80, 5, 3, 127, 5, 101, 5, -122]], [[5, 1, 6, 6, 5, 127, 7, 6, -2, 8], [7, 61, 127, 0, -128, 127, 127, -10, -117, 4], [6, 7, 6, -122, 6, 45, -6, 6, 6, 4], [-76, -87, -2, 1, 5, 6, -122, 1, 3, 9], [-128, 6, 23, 8, 6, -69, 5, 127, -118, 107], [1, 1, 5, 3, 127, -2, 3, -128, -59, 6]], [[73, 127, 7, 5, 21, -122, 107, 127, 7, 1], [-1, 6, 4, 2, 8, -127, 7, 5, 0, -128], [1, -128, 6, 5, 127, -122, 9, 0, 4, 7], [5, 6, 0, -128, 4, -2, 71, -122, 1, -2], [7, -80, 127, 122, 127, 7, -6, 122, 5, -105], [7, -52, 108, 2, -2, 8, 8, 5, 127, -1]], [[7, 6, -58, 7, 1, -51, 5, 6, 8, -128], [2, 7, 63, -122, 45, 5, 2, -127, -122, -42], [127, 6, -2, 127, -128, -128, 21, 6, 5, 5], [-127, 6, -63, 7, 0, 6, 60, 5, 127, -127], [6, 6, -2, 1, -128, 1, 6, 4, 127, 0], [6, 6, 26, 7, -128, -128, -50, -64, 127, 120]], [[6, 7, -119, 5, 127, 8, 92, 62, -122, -128], [-128, 7, 103, 6, 7, 6, -39, 7, 7, -1], [6, 2, 11, 7, 0, 86, 3, 9, 7, -13], [6, 1, 7, 6, 93, 7, 1, 9, 5, 5], [7, 8, 7, 4, 7, 100, -128, -128, 15, 127], [0, 6, 1, -128, -1, 88, 5, -1, 127, -2]], [[6, 13, -20, -127, -73, -128, -1, 7, 127, 7], [-128, 4, 6, 9, 5, -49, 127, -36, 127, 6], [9, 127, -127, -128, 6, 127, 5, -68, 5, -2], [-122, 7, 8, 127, -17, 127, -76, 6, 6, 5], [33, -122, 8, 7, 7, -42, -45, -82, -108, 7], [-128, 0, 6, -2, 7, 127, 0, 0, 5, -111]], [[1, 43, -48, 7, -127, -3, -128, 127, -127, -122], [9, 7, 6, -128, -1, 9, 6, -127, 0, 9], [7, 71, -127, 127, -122, 127, -35, 4, -127, 0], [1, 0, 0, -120, 0, -1, -128, 3, -42, -116], [7, 91, 3, 0, 5, 8, 6, 0, 5, -127], [-128, 6, 1, -35, 7, 6, 28, 5, -2, -41]], [[127, 6, 127, 5, 3, -2, 5, 2, -101, 6], [6, 6, -32, 6, 7, 4, 5, -128, 7, 127], [-127, 44, 6, 0, 0, 7, 5, -127, -1, 6], [8, 6, 50, 6, 5, 1, 6, 0, 6, 7], [-128, -1, 100, 1, -128, 6, 127, 0, 127, -127], [-9, 7, 6, 127, -1, 6, 127, 6, 7, -3]], [[127, 1, 7, 127, 127, 110, 127, 25, 7, 5], [-99, 4, 5, 6, 1, 6, -122, -87, -128, -1], [45, 6, -128, 127, -70, 0, -49, 7, -71, 1], [7, 41, -99, -127, -128, 3, 5, -66, 4, 8], [-1, 7, -128, -128, -128, 0, -1, 6, 127, 4], [-96, -127, 7, 127, 7, 52, -127, -113, 3, -128]], [[127, -39, -11, -15, 6, -125, -128, -128, -1, 97], [42, 4, 1, 6, 6, 127, 7, -128, 0, -127], [-122, 6, 5, 5, 0, -122, 6, 127, -128, 6], [8, 5, 107, 127, 9, 127, 6, 6, 6, -55], [127, 5, 0, -122, -92, -44, 6, -38, -127, 1], [-1, 5, 3, 5, 0, 5, -1, 7, 3, 6]], [[5, 6, 7, 48, -2, 6, 5, 6, 7, 0], [6, -27, -20, 5, 3, 127, -128, 127, 25, 4], [6, 92, 6, 127, -45, -122, 6, 5, -128, 1], [6, -127, 2, -122, 9, 5, 9, -1, -2, 122], [-128, 6, -80, -95, -102, -128, 8, 85, 5, -50], [7, -112, 7, 1, 81, -17, -45, 4, 9, -127]], [[3, -127, 83, -127, -45, 54, 7, 6, 102, 7], [-90, -122, -128, 4, 5, 0, 7, 9, 5, 2], [-49, 5, 7, 6, -127, 18, 127, 127, -128, -128], [3, -127, -78, -8, -33, 2, -128, 127, -35, 1], [7, 6, 127, 127, 7, -127, -127, 5, 56, 7], [-122, 3, -128, 126, 7, 7, -84, 26, -2, 7]], [[-61, -102, 2, 0, 6, -128, 8, 5, -128, -2], [9, 7, 127, 6, -1, 73, 6, 1, -128, 2], [93, 9, 4, 3, 2, 2, -44, -27, 5, 3], [-128, 7, -122, 5, 6, 6, 7, -43, 6, 7], [5, 9, 103, 5, -127, 6, 6, 7, 5, 2], [9, 88, -122, -28, 5, 127, -65, -13, -122, -2]], [[127, 15, 0, 2, 7, 6, 5, 1, 5, -56], [7, 107, -11, 7, 4, 7, 52, -126, 9, 6], [-128, 124, 6, 5, 7, 13, 6, 6, 2, 6], [5, 0, 2, 127, -128, -80, -6, -127, 5, 6], [-5, 6, 55, 5, -128, -127, -51, -2, 1, 1], [7, -1, 4, 7, 1, 8, -2, 108, 9, 5]], [[6, -128, 0, 6, 6, 6, 7, 127, 6, 36], [6, 4, 127, 2, -73, 4, 6, 5, -94, 93], [127, -128, -128, 1, 4, 2, -102, -73, 127, 7], [4, 127, 127, 45, -1, 5, 3, -128, 7, 6], [7, -128, 7, 7, 115, 1, 127, 5, -35, 8], [-122, -15, 6, -128, 5, 127, 0, 6, -1, -2]], [[-122, -2, -96, 127, 3, -12, -116, 5, -4, 2], [6, 7, 2, 36, -122, 2, 127, 34, 1, -128], [0, -127, -108, 6, 55, 4, 6, 5, 9, -106], [-128, 111, -128, 5, 7, -1, 127, 6, 7, 6], [-128, 1, 0, 127, 127, 6, 6, -26, 127, -104], [79, 7, 5, 6, 0, -23, 98, 5, -128, -96]], [[3, -65, 5, -127, 98, 7, -2, 0, -1, -128], [-85, 4, 4, 4, 1, 7, -87, 4, -128, 6], [7, 9, 1, -122, -128, -98, 127, 127, 127, 73], [5, 7, 0, -49, -127, 127, 6, 8, -59, 5], [1, 3, -1, 7, 2, 9, 6, 127, -128, -62], [-128, 1, -47, -1, 3, -128, 7, 49, 6, 97]], [[127, 8, 6, -127, 8, -35, 6, 127, -93, 9], [6, 5, 127, 5, -35, 6, -127, -86, -116, 6], [-128, 9, 5, 127, 1, 6, 6, 88, 6, 118], [-128, 127, 127, 7, 5, 127, -2, 13, 7, 9], [83, 6, 127, 6, 103, 0, 5, 6, -128, -128], [6, -128, -27, 80, 5, 3, 127, 5, 101, 5]], [[-122, 5, 1, 6, 6, 5, 127, 7, 6, -2], [8, 7, 61, 127, 0, -128, 127, 127, -10, -117], [4, 6, 7, 6, -122, 6, 45, -6, 6, 6], [4, -76, -87, -2, 1, 5, 6, -122, 1, 3], [9, -128, 6, 23, 8, 6, -69, 5, 127, -118], [107, 1, 1, 5, 3, 127, -2, 3, -128, -59]], [[6, 73, 127, 7, 5, 21, -122, 107, 127, 7], [1, -1, 6, 4, 2, 8, -127, 7, 5, 0], [-128, 1, -128, 6, 5, 127, -122, 9, 0, 4], [7, 5, 6, 0, -128, 4, -2, 71, -122, 1], [-2, 7, -80, 127, 122, 127, 7, -6, 122, 5], [-105, 7, -52, 108, 2, -2, 8, 8, 5, 127]], [[-1, 7, 6, -58, 7, 1, -51, 5, 6, 8], [-128, 2, 7, 63, -122, 45, 5, 2, -127, -122], [-42, 127, 6, -2, 127, -128, -128, 21, 6, 5], [5, -127, 6, -63, 7, 0, 6, 60, 5, 127], [-127, 6, 6, -2, 1, -128, 1, 6, 4, 127], [0, 6, 6, 26, 7, -128, -128, -50, -64, 127]], [[120, 6, 7, -119, 5, 127, 8, 92, 62, -122], [-128, -128, 7, 103, 6, 7, 6, -39, 7, 7], [-1, 6, 2, 11, 7, 0, 86, 3, 9, 7], [-13, 6, 1, 7, 6, 93, 7, 1, 9, 5], [5, 7, 8, 7, 4, 7, 100, -128, -128, 15], [127, 0, 6, 1, -128, -1, 88, 5, -1, 127]], [[-2, 6, 13, -20, -127, -73, -128, -1, 7, 127], [7, -128, 4, 6, 9, 5, -49, 127, -36, 127], [6, 9, 127, -127, -128, 6, 127, 5, -68, 5], [-2, -122, 7, 8, 127, -17, 127, -76, 6, 6], [5, 33, -122, 8, 7, 7, -42, -45, -82, -108], [7, -128, 0, 6, -2, 7, 127, 0, 0, 5]], [[-111, 1, 43, -48, 7, -127, -3, -128, 127, -127], [-122, 9, 7, 6, -128, -1, 9, 6, -127, 0], [9, 7, 71, -127, 127, -122, 127, -35, 4, -127], [0, 1, 0, 0, -120, 0, -1, -128, 3, -42], [-116, 7, 91, 3, 0, 5, 8, 6, 0, 5], [-127, -128, 6, 1, -35, 7, 6, 28, 5, -2]], [[-41, 127, 6, 127, 5, 3, -2, 5, 2, -101], [6, 6, 6, -32, 6, 7, 4, 5, -128, 7], [127, -127, 44, 6, 0, 0, 7, 5, -127, -1], [6, 8, 6, 50, 6, 5, 1, 6, 0, 6], [7, -128, -1, 100, 1, -128, 6, 127, 0, 127], [-127, -9, 7, 6, 127, -1, 6, 127, 6, 7]], [[-3, 127, 1, 7, 127, 127, 110, 127, 25, 7], [5, -99, 4, 5, 6, 1, 6, -122, -87, -128], [-1, 45, 6, -128, 127, -70, 0, -49, 7, -71], [1, 7, 41, -99, -127, -128, 3, 5, -66, 4], [8, -1, 7, -128, -128, -128, 0, -1, 6, 127], [4, -96, -127, 7, 127, 7, 52, -127, -113, 3]], [[-128, 127, -39, -11, -15, 6, -125, -128, -128, -1], [97, 42, 4, 1, 6, 6, 127, 7, -128, 0], [-127, -122, 6, 5, 5, 0, -122, 6, 127, -128], [6, 8, 5, 107, 127, 9, 127, 6, 6, 6], [-55, 127, 5, 0, -122, -92, -44, 6, -38, -127], [1, -1, 5, 3, 5, 0, 5, -1, 7, 3]], [[6, 5, 6, 7, 48, -2, 6, 5, 6, 7], [0, 6, -27, -20, 5, 3, 127, -128, 127, 25], [4, 6, 92, 6, 127, -45, -122, 6, 5, -128], [1, 6, -127, 2, -122, 9, 5, 9, -1, -2], [122, -128, 6, -80, -95, -102, -128, 8, 85, 5], [-50, 7, -112, 7, 1, 81, -17, -45, 4, 9]], [[-127, 3, -127, 83, -127, -45, 54, 7, 6, 102], [7, -90, -122, -128, 4, 5, 0, 7, 9, 5], [2, -49, 5, 7, 6, -127, 18, 127, 127, -128], [-128, 3, -127, -78, -8, -33, 2, -128, 127, -35], [1, 7, 6, 127, 127, 7, -127, -127, 5, 56], [7, -122, 3, -128, 126, 7, 7, -84, 26, -2]], [[7, -61, -102, 2, 0, 6, -128, 8, 5, -128], [-2, 9, 7, 127, 6, -1, 73, 6, 1, -128], [2, 93, 9, 4, 3, 2, 2, -44, -27, 5], [3, -128, 7, -122, 5, 6, 6, 7, -43, 6], [7, 5, 9, 103, 5, -127, 6, 6, 7, 5], [2, 9, 88, -122, -28, 5, 127, -65, -13, -122]], [[-2, 127, 15, 0, 2, 7, 6, 5, 1, 5], [-56, 7, 107, -11, 7, 4, 7, 52, -126, 9], [6, -128, 124, 6, 5, 7, 13, 6, 6, 2], [6, 5, 0, 2, 127, -128, -80, -6, -127, 5], [6, -5, 6, 55, 5, -128, -127, -51, -2, 1], [1, 7, -1, 4, 7, 1, 8, -2, 108, 9]], [[5, 6, -128, 0, 6, 6, 6, 7, 127, 6], [36, 6, 4, 127, 2, -73, 4, 6, 5, -94], [93, 127, -128, -128, 1, 4, 2, -102, -73, 127], [7, 4, 127, 127, 45, -1, 5, 3, -128, 7], [6, 7, -128, 7, 7, 115, 1, 127, 5, -35], [8, -122, -15, 6, -128, 5, 127, 0, 6, -1]], [[-2, -122, -2, -96, 127, 3, -12, -116, 5, -4], [2, 6, 7, 2, 36, -122, 2, 127, 34, 1], [-128, 0, -127, -108, 6, 55, 4, 6, 5, 9], [-106, -128, 111, -128, 5, 7, -1, 127, 6, 7], [6, -128, 1, 0, 127, 127, 6, 6, -26, 127], [-104, 79, 7, 5, 6, 0, -23, 98, 5, -128]], [[-96, 3, -65, 5, -127, 98, 7, -2, 0, -1], [-128, -85, 4, 4, 4, 1, 7, -87, 4, -128], [6, 7, 9, 1, -122, -128, -98, 127, 127, 127], [73, 5, 7, 0, -49, -127, 127, 6, 8, -59], [5, 1, 3, -1, 7, 2, 9, 6, 127, -128], [-62, -128, 1, -47, -1, 3, -128, 7, 49, 6]]], [[[97, 127, 8, 6, -127, 8, -35, 6, 127, -93], [9, 6, 5, 127, 5, -35, 6, -127, -86, -116], [6, -128, 9, 5, 127, 1, 6, 6, 88, 6], [118, -128, 127, 127, 7, 5, 127, -2, 13, 7], [9, 83, 6, 127, 6, 103, 0, 5, 6, -128], [-128, 6, -128, -27, 80, 5, 3, 127, 5, 101]], [[5, -122, 5, 1, 6, 6, 5, 127, 7, 6], [-2, 8, 7, 61, 127, 0, -128, 127, 127, -10], [-117, 4, 6, 7, 6, -122, 6, 45, -6, 6], [6, 4, -76, -87, -2, 1, 5, 6, -122, 1], [3, 9, -128, 6, 23, 8, 6, -69, 5, 127], [-118, 107, 1, 1, 5, 3, 127, -2, 3, -128]], [[-59, 6, 73, 127, 7, 5, 21, -122, 107, 127], [7, 1, -1, 6, 4, 2, 8, -127, 7, 5], [0, -128, 1, -128, 6, 5, 127, -122, 9, 0], [4, 7, 5, 6, 0, -128, 4, -2, 71, -122], [1, -2, 7, -80, 127, 122, 127, 7, -6, 122], [5, -105, 7, -52, 108, 2, -2, 8, 8, 5]], [[127, -1, 7, 6, -58, 7, 1, -51, 5, 6], [8, -128, 2, 7, 63, -122, 45, 5, 2, -127], [-122, -42, 127, 6, -2, 127, -128, -128, 21, 6], [5, 5, -127, 6, -63, 7, 0, 6, 60, 5], [127, -127, 6, 6, -2, 1, -128, 1, 6, 4], [127, 0, 6, 6, 26, 7, -128, -128, -50, -64]], [[127, 120, 6, 7, -119, 5, 127, 8, 92, 62], [-122, -128, -128, 7, 103, 6, 7, 6, -39, 7], [7, -1, 6, 2, 11, 7, 0, 86, 3, 9], [7, -13, 6, 1, 7, 6, 93, 7, 1, 9], [5, 5, 7, 8, 7, 4, 7, 100, -128, -128], [15, 127, 0, 6, 1, -128, -1, 88, 5, -1]], [[127, -2, 6, 13, -20, -127, -73, -128, -1, 7], [127, 7, -128, 4, 6, 9, 5, -49, 127, -36], [127, 6, 9, 127, -127, -128, 6, 127, 5, -68], [5, -2, -122, 7, 8, 127, -17, 127, -76, 6], [6, 5, 33, -122, 8, 7, 7, -42, -45, -82], [-108, 7, -128, 0, 6, -2, 7, 127, 0, 0]], [[5, -111, 1, 43, -48, 7, -127, -3, -128, 127], [-127, -122, 9, 7, 6, -128, -1, 9, 6, -127], [0, 9, 7, 71, -127, 127, -122, 127, -35, 4], [-127, 0, 1, 0, 0, -120, 0, -1, -128, 3], [-42, -116, 7, 91, 3, 0, 5, 8, 6, 0], [5, -127, -128, 6, 1, -35, 7, 6, 28, 5]], [[-2, -41, 127, 6, 127, 5, 3, -2, 5, 2], [-101, 6, 6, 6, -32, 6, 7, 4, 5, -128], [7, 127, -127, 44, 6, 0, 0, 7, 5, -127], [-1, 6, 8, 6, 50, 6, 5, 1, 6, 0], [6, 7, -128, -1, 100, 1, -128, 6, 127, 0], [127, -127, -9, 7, 6, 127, -1, 6, 127, 6]], [[7, -3, 127, 1, 7, 127, 127, 110, 127, 25], [7, 5, -99, 4, 5, 6, 1, 6, -122, -87], [-128, -1, 45, 6, -128, 127, -70, 0, -49, 7], [-71, 1, 7, 41, -99, -127, -128, 3, 5, -66], [4, 8, -1, 7, -128, -128, -128, 0, -1, 6], [127, 4, -96, -127, 7, 127, 7, 52, -127, -113]], [[3, -128, 127, -39, -11, -15, 6, -125, -128, -128], [-1, 97, 42, 4, 1, 6, 6, 127, 7, -128], [0, -127, -122, 6, 5, 5, 0, -122, 6, 127], [-128, 6, 8, 5, 107, 127, 9, 127, 6, 6], [6, -55, 127, 5, 0, -122, -92, -44, 6, -38], [-127, 1, -1, 5, 3, 5, 0, 5, -1, 7]], [[3, 6, 5, 6, 7, 48, -2, 6, 5, 6], [7, 0, 6, -27, -20, 5, 3, 127, -128, 127], [25, 4, 6, 92, 6, 127, -45, -122, 6, 5], [-128, 1, 6, -127, 2, -122, 9, 5, 9, -1], [-2, 122, -128, 6, -80, -95, -102, -128, 8, 85], [5, -50, 7, -112, 7, 1, 81, -17, -45, 4]], [[9, -127, 3, -127, 83, -127, -45, 54, 7, 6], [102, 7, -90, -122, -128, 4, 5, 0, 7, 9], [5, 2, -49, 5, 7, 6, -127, 18, 127, 127], [-128, -128, 3, -127, -78, -8, -33, 2, -128, 127], [-35, 1, 7, 6, 127, 127, 7, -127, -127, 5], [56, 7, -122, 3, -128, 126, 7, 7, -84, 26]], [[-2, 7, -61, -102, 2, 0, 6, -128, 8, 5], [-128, -2, 9, 7, 127, 6, -1, 73, 6, 1], [-128, 2, 93, 9, 4, 3, 2, 2, -44, -27], [5, 3, -128, 7, -122, 5, 6, 6, 7, -43], [6, 7, 5, 9, 103, 5, -127, 6, 6, 7], [5, 2, 9, 88, -122, -28, 5, 127, -65, -13]], [[-122, -2, 127, 15, 0, 2, 7, 6, 5, 1], [5, -56, 7, 107, -11, 7, 4, 7, 52, -126], [9, 6, -128, 124, 6, 5, 7, 13, 6, 6], [2, 6, 5, 0, 2, 127, -128, -80, -6, -127], [5, 6, -5, 6, 55, 5, -128, -127, -51, -2], [1, 1, 7, -1, 4, 7, 1, 8, -2, 108]], [[9, 5, 6, -128, 0, 6, 6, 6, 7, 127], [6, 36, 6, 4, 127, 2, -73, 4, 6, 5], [-94, 93, 127, -128, -128, 1, 4, 2, -102, -73], [127, 7, 4, 127, 127, 45, -1, 5, 3, -128], [7, 6, 7, -128, 7, 7, 115, 1, 127, 5], [-35, 8, -122, -15, 6, -128, 5, 127, 0, 6]], [[-1, -2, -122, -2, -96, 127, 3, -12, -116, 5], [-4, 2, 6, 7, 2, 36, -122, 2, 127, 34], [1, -128, 0, -127, -108, 6, 55, 4, 6, 5], [9, -106, -128, 111, -128, 5, 7, -1, 127, 6], [7, 6, -128, 1, 0, 127, 127, 6, 6, -26], [127, -104, 79, 7, 5, 6, 0, -23, 98, 5]], [[-128, -96, 3, -65, 5, -127, 98, 7, -2, 0], [-1, -128, -85, 4, 4, 4, 1, 7, -87, 4], [-128, 6, 7, 9, 1, -122, -128, -98, 127, 127], [127, 73, 5, 7, 0, -49, -127, 127, 6, 8], [-59, 5, 1, 3, -1, 7, 2, 9, 6, 127], [-128, -62, -128, 1, -47, -1, 3, -128, 7, 49]], [[6, 97, 127, 8, 6, -127, 8, -35, 6, 127], [-93, 9, 6, 5, 127, 5, -35, 6, -127, -86], [-116, 6, -128, 9, 5, 127, 1, 6, 6, 88], [6, 118, -128, 127, 127, 7, 5, 127, -2, 13], [7, 9, 83, 6, 127, 6, 103, 0, 5, 6], [-128, -128, 6, -128, -27, 80, 5, 3, 127, 5]], [[101, 5, -122, 5, 1, 6, 6, 5, 127, 7], [6, -2, 8, 7, 61, 127, 0, -128, 127, 127], [-10, -117, 4, 6, 7, 6, -122, 6, 45, -6], [6, 6, 4, -76, -87, -2, 1, 5, 6, -122], [1, 3, 9, -128, 6, 23, 8, 6, -69, 5], [127, -118, 107, 1, 1, 5, 3, 127, -2, 3]], [[-128, -59, 6, 73, 127, 7, 5, 21, -122, 107], [127, 7, 1, -1, 6, 4, 2, 8, -127, 7], [5, 0, -128, 1, -128, 6, 5, 127, -122, 9], [0, 4, 7, 5, 6, 0, -128, 4, -2, 71], [-122, 1, -2, 7, -80, 127, 122, 127, 7, -6], [122, 5, -105, 7, -52, 108, 2, -2, 8, 8]], [[5, 127, -1, 7, 6, -58, 7, 1, -51, 5], [6, 8, -128, 2, 7, 63, -122, 45, 5, 2], [-127, -122, -42, 127, 6, -2, 127, -128, -128, 21], [6, 5, 5, -127, 6, -63, 7, 0, 6, 60], [5, 127, -127, 6, 6, -2, 1, -128, 1, 6], [4, 127, 0, 6, 6, 26, 7, -128, -128, -50]], [[-64, 127, 120, 6, 7, -119, 5, 127, 8, 92], [62, -122, -128, -128, 7, 103, 6, 7, 6, -39], [7, 7, -1, 6, 2, 11, 7, 0, 86, 3], [9, 7, -13, 6, 1, 7, 6, 93, 7, 1], [9, 5, 5, 7, 8, 7, 4, 7, 100, -128], [-128, 15, 127, 0, 6, 1, -128, -1, 88, 5]], [[-1, 127, -2, 6, 13, -20, -127, -73, -128, -1], [7, 127, 7, -128, 4, 6, 9, 5, -49, 127], [-36, 127, 6, 9, 127, -127, -128, 6, 127, 5], [-68, 5, -2, -122, 7, 8, 127, -17, 127, -76], [6, 6, 5, 33, -122, 8, 7, 7, -42, -45], [-82, -108, 7, -128, 0, 6, -2, 7, 127, 0]], [[0, 5, -111, 1, 43, -48, 7, -127, -3, -128], [127, -127, -122, 9, 7, 6, -128, -1, 9, 6], [-127, 0, 9, 7, 71, -127, 127, -122, 127, -35], [4, -127, 0, 1, 0, 0, -120, 0, -1, -128], [3, -42, -116, 7, 91, 3, 0, 5, 8, 6], [0, 5, -127, -128, 6, 1, -35, 7, 6, 28]], [[5, -2, -41, 127, 6, 127, 5, 3, -2, 5], [2, -101, 6, 6, 6, -32, 6, 7, 4, 5], [-128, 7, 127, -127, 44, 6, 0, 0, 7, 5], [-127, -1, 6, 8, 6, 50, 6, 5, 1, 6], [0, 6, 7, -128, -1, 100, 1, -128, 6, 127], [0, 127, -127, -9, 7, 6, 127, -1, 6, 127]], [[6, 7, -3, 127, 1, 7, 127, 127, 110, 127], [25, 7, 5, -99, 4, 5, 6, 1, 6, -122], [-87, -128, -1, 45, 6, -128, 127, -70, 0, -49], [7, -71, 1, 7, 41, -99, -127, -128, 3, 5], [-66, 4, 8, -1, 7, -128, -128, -128, 0, -1], [6, 127, 4, -96, -127, 7, 127, 7, 52, -127]], [[-113, 3, -128, 127, -39, -11, -15, 6, -125, -128], [-128, -1, 97, 42, 4, 1, 6, 6, 127, 7], [-128, 0, -127, -122, 6, 5, 5, 0, -122, 6], [127, -128, 6, 8, 5, 107, 127, 9, 127, 6], [6, 6, -55, 127, 5, 0, -122, -92, -44, 6], [-38, -127, 1, -1, 5, 3, 5, 0, 5, -1]], [[7, 3, 6, 5, 6, 7, 48, -2, 6, 5], [6, 7, 0, 6, -27, -20, 5, 3, 127, -128], [127, 25, 4, 6, 92, 6, 127, -45, -122, 6], [5, -128, 1, 6, -127, 2, -122, 9, 5, 9], [-1, -2, 122, -128, 6, -80, -95, -102, -128, 8], [85, 5, -50, 7, -112, 7, 1, 81, -17, -45]], [[4, 9, -127, 3, -127, 83, -127, -45, 54, 7], [6, 102, 7, -90, -122, -128, 4, 5, 0, 7], [9, 5, 2, -49, 5, 7, 6, -127, 18, 127], [127, -128, -128, 3, -127, -78, -8, -33, 2, -128], [127, -35, 1, 7, 6, 127, 127, 7, -127, -127], [5, 56, 7, -122, 3, -128, 126, 7, 7, -84]], [[26, -2, 7, -61, -102, 2, 0, 6, -128, 8], [5, -128, -2, 9, 7, 127, 6, -1, 73, 6], [1, -128, 2, 93, 9, 4, 3, 2, 2, -44], [-27, 5, 3, -128, 7, -122, 5, 6, 6, 7], [-43, 6, 7, 5, 9, 103, 5, -127, 6, 6], [7, 5, 2, 9, 88, -122, -28, 5, 127, -65]], [[-13, -122, -2, 127, 15, 0, 2, 7, 6, 5], [1, 5, -56, 7, 107, -11, 7, 4, 7, 52], [-126, 9, 6, -128, 124, 6, 5, 7, 13, 6], [6, 2, 6, 5, 0, 2, 127, -128, -80, -6], [-127, 5, 6, -5, 6, 55, 5, -128, -127, -51], [-2, 1, 1, 7, -1, 4, 7, 1, 8, -2]], [[108, 9, 5, 6, -128, 0, 6, 6, 6, 7], [127, 6, 36, 6, 4, 127, 2, -73, 4, 6], [5, -94, 93, 127, -128, -128, 1, 4, 2, -102], [-73, 127, 7, 4, 127, 127, 45, -1, 5, 3], [-128, 7, 6, 7, -128, 7, 7, 115, 1, 127], [5, -35, 8, -122, -15, 6, -128, 5, 127, 0]], [[6, -1, -2, -122, -2, -96, 127, 3, -12, -116], [5, -4, 2, 6, 7, 2, 36, -122, 2, 127], [34, 1, -128, 0, -127, -108, 6, 55, 4, 6], [5, 9, -106, -128, 111, -128, 5, 7, -1, 127], [6, 7, 6, -128, 1, 0, 127, 127, 6, 6], [-26, 127, -104, 79, 7, 5, 6, 0, -23, 98]], [[5, -128, -96, 3, -65, 5, -127, 98, 7, -2], [0, -1, -128, -85, 4, 4, 4, 1, 7, -87], [4, -128, 6, 7, 9, 1, -122, -128, -98, 127], [127, 127, 73, 5, 7, 0, -49, -127, 127, 6], [8, -59, 5, 1, 3, -1, 7, 2, 9, 6], [127, -128, -62, -128, 1, -47, -1, 3, -128, 7]], [[49, 6, 97, 127, 8, 6, -127, 8, -35, 6], [127, -93, 9, 6, 5, 127, 5, -35, 6, -127], [-86, -116, 6, -128, 9, 5, 127, 1, 6, 6], [88, 6, 118, -128, 127, 127, 7, 5, 127, -2], [13, 7, 9, 83, 6, 127, 6, 103, 0, 5], [6, -128, -128, 6, -128, -27, 80, 5, 3, 127]], [[5, 101, 5, -122, 5, 1, 6, 6, 5, 127], [7, 6, -2, 8, 7, 61, 127, 0, -128, 127], [127, -10, -117, 4, 6, 7, 6, -122, 6, 45], [-6, 6, 6, 4, -76, -87, -2, 1, 5, 6], [-122, 1, 3, 9, -128, 6, 23, 8, 6, -69], [5, 127, -118, 107, 1, 1, 5, 3, 127, -2]], [[3, -128, -59, 6, 73, 127, 7, 5, 21, -122], [107, 127, 7, 1, -1, 6, 4, 2, 8, -127], [7, 5, 0, -128, 1, -128, 6, 5, 127, -122], [9, 0, 4, 7, 5, 6, 0, -128, 4, -2], [71, -122, 1, -2, 7, -80, 127, 122, 127, 7], [-6, 122, 5, -105, 7, -52, 108, 2, -2, 8]], [[8, 5, 127, -1, 7, 6, -58, 7, 1, -51], [5, 6, 8, -128, 2, 7, 63, -122, 45, 5], [2, -127, -122, -42, 127, 6, -2, 127, -128, -128], [21, 6, 5, 5, -127, 6, -63, 7, 0, 6], [60, 5, 127, -127, 6, 6, -2, 1, -128, 1], [6, 4, 127, 0, 6, 6, 26, 7, -128, -128]], [[-50, -64, 127, 120, 6, 7, -119, 5, 127, 8], [92, 62, -122, -128, -128, 7, 103, 6, 7, 6], [-39, 7, 7, -1, 6, 2, 11, 7, 0, 86], [3, 9, 7, -13, 6, 1, 7, 6, 93, 7], [1, 9, 5, 5, 7, 8, 7, 4, 7, 100], [-128, -128, 15, 127, 0, 6, 1, -128, -1, 88]]]]> : tensor<4x39x6x10xi8>}, %arg3: tensor<?x?x?x?xi8> {regionfuzz.value = dense<[[[[0, -2, 5, -2, 6, 0, 1, 5, 1, 9, 0], [-2, 0, 4, 4, 3, 9, 8, 3, -1, 2, 6], [1, 3, 1, 2, 5, -1, 2, 1, 6, 3, 0], [-2, 1, -1, 4, 6, 0, 9, -2, 2, -1, 3], [2, 1, 4, 0, 1, 3, 0, 4, 4, 0, 5], [1, 2, 7, 7, 6, 8, 5, 4, 3, 5, 4], [0, 2, 7, 0, 5, 0, 7, 2, 1, 7, 8], [0, 5, 0, 7, 1, 6, 8, 0, -1, -2, 0], [8, 8, 3, 5, 9, 6, -1, 2, 1, -1, 7], [-2, 0, 1, 8, 5, -1, 8, 9, 6, 0, 2]], [[6, 1, -1, 4, -2, -1, 8, 4, -1, 1, -1], [8, 2, 7, 7, 3, 4, 7, 3, 5, 1, 4], [0, 0, 1, -2, 8, 2, 6, 2, 0, 9, 1], [7, 7, 0, -2, 1, -1, 0, -1, 1, 6, 3], [3, 3, 9, 9, 7, 3, 1, 8, 0, 6, 0], [5, 4, -2, 9, 8, 4, 0, 8, 2, 0, 3], [1, 9, -1, 6, -2, 0, -1, 7, 3, 1, 6], [1, -1, 4, 8, 0, 1, 2, 5, 4, 3, 7], [1, 7, 7, 2, 5, 0, 5, 3, 3, -1, 9], [1, 5, 7, 0, 3, 1, -1, 5, 2, 7, 0]]], [[[3, 1, 2, 0, 0, 4, 5, 1, 3, 4, 3], [0, -2, 6, 2, -2, 8, 1, 0, 2, 1, 6], [7, -2, 8, -2, 1, -2, 9, 9, 4, 3, 4], [2, 3, 6, 8, 7, 4, 5, 0, 8, 6, 7], [0, 5, 7, 7, 1, 7, 7, 2, 0, 9, 5], [3, -2, 3, 6, 4, -2, -2, 1, 6, 4, 7], [9, 1, 3, -1, 9, 6, 3, 1, 4, 5, 3], [1, -2, 6, 4, 8, 1, 5, 0, 3, 7, 5], [-2, 3, 4, 4, 4, 1, 4, 3, 0, -1, 5], [5, 5, 4, 6, 0, -1, 0, 1, 1, 7, 2]], [[9, 9, 0, 6, 6, 9, 5, 8, 1, 0, -2], [2, 0, 4, -2, 2, 8, 0, 0, 9, 1, -2], [0, 5, 0, -1, 2, 6, 8, -2, 7, 4, 0], [0, 3, 0, 1, 0, 6, 4, 1, 8, 5, 0], [0, 4, 2, 4, 0, 8, 2, -2, 0, 7, 7], [-2, 7, 0, 4, 6, 5, 4, 3, 3, 7, 5], [2, 7, 0, 7, 7, 3, 5, 0, -1, 2, -2], [0, 5, 1, 0, 1, 4, 9, 0, 1, 8, 8], [0, 2, 5, 4, 5, 1, -1, 8, 5, -2, 9], [-1, 1, -1, 7, 9, -1, 0, 0, 9, -1, 1]]], [[[0, 0, 8, 9, 0, 6, 1, 3, 1, 7, 1], [5, 0, 0, 1, 0, 2, 6, -1, 9, 4, 2], [0, 4, 9, 8, -1, 1, 3, 3, 8, 0, 8], [1, 7, 1, 5, 1, 0, 1, 4, 0, 4, 0], [-2, 6, 1, 6, 5, 5, -1, 1, 4, 5, 0], [5, 3, 3, 7, 8, 6, 0, -1, 1, -1, 2], [1, 4, 2, 0, 4, 5, -2, 2, 5, 2, -1], [7, 1, 2, 3, 8, 6, 0, 1, -2, 4, 9], [5, 2, 9, 8, 2, 3, 7, 1, 8, 6, 1], [6, 2, 9, 9, 3, 0, 9, 1, 8, -2, 0]], [[7, -1, 2, 1, 1, 0, -2, 6, 6, 4, 5], [0, 9, 9, 1, 8, 6, 1, 0, 3, 3, 7], [2, 0, 9, 4, 1, 3, 9, 0, 0, -1, 8], [6, 9, 1, 5, 4, 1, 9, 6, 7, 5, 9], [5, -1, 1, 9, 3, -1, 7, 5, 6, 5, -1], [4, 5, 5, 0, 1, 4, 0, 6, 7, -1, 0], [0, 6, 0, 1, 1, 1, 5, 2, -1, 8, 8], [4, 0, 0, 1, 1, 6, -2, 1, 8, 1, 6], [1, 6, 8, 0, 0, 1, 1, 4, 1, -1, -1], [6, 1, 3, 6, 6, 1, 4, 0, 9, -1, 1]]], [[[6, 1, 9, 0, 5, 5, 8, 5, 9, 8, 0], [-2, -1, -2, 8, 2, 1, 7, 4, -2, 9, -2], [9, 0, -2, 8, -2, 1, -1, 6, 2, -1, 8], [5, 8, 8, 1, 5, 4, 7, 1, 9, -1, 6], [8, 1, 3, 6, 0, 2, 6, 3, 7, 0, -1], [-2, 6, 6, 4, 0, 5, 7, 4, 3, 9, 0], [7, 0, 0, 0, 7, 1, 0, 1, 1, 1, 2], [8, 0, -1, -1, 5, 1, 7, 6, 6, 6, 2], [7, 0, 1, 0, 8, 3, 3, 1, 8, 5, 0], [2, 7, 1, 9, 9, 4, 4, 8, 0, -2, 7]], [[9, 1, 5, 6, 8, 4, 6, 5, 6, 2, 2], [0, -1, 6, 3, 0, 0, 8, 8, 2, 5, 5], [3, 9, 4, 7, 7, 1, 1, 0, 1, 0, 4], [5, 6, 2, 5, 4, 3, 3, 8, 4, 8, 4], [4, 5, 7, 6, -1, 0, -1, 3, -2, 1, 9], [7, 1, 1, 2, 6, 8, -2, 3, 0, 8, -1], [2, 0, 2, 7, -2, 0, 0, 8, 9, -2, 0], [6, 9, 5, 2, 0, 1, 3, 7, 6, 1, 4], [0, 1, -2, 1, 7, 0, 6, 0, 3, 9, 3], [2, 9, 7, 1, 8, 8, 6, 7, 4, 5, 4]]], [[[5, -1, 8, 4, 2, 2, 0, 6, 9, 0, 4], [5, 7, 6, 0, 9, 8, 1, 3, 2, 0, 0], [7, 8, -1, 3, 5, 0, 7, -1, 9, 5, 8], [1, 9, -2, 8, 0, 0, 1, 3, 0, 9, 9], [9, 7, 9, 8, -2, -1, 2, 6, 0, 9, 9], [7, 0, -1, 1, -1, -1, 1, 8, -2, 2, -2], [2, 4, 0, 2, 8, 2, 2, 0, 4, 0, 3], [2, -1, -1, 1, -2, 2, 1, 1, -2, -2, 0], [-1, 3, 1, 9, 9, 7, -2, 6, 6, 4, 2], [0, 5, 0, 8, 3, -2, 3, 2, 3, 7, 3]], [[2, 1, 1, 2, 9, 4, 7, 4, 0, -1, 9], [0, 8, 7, 6, 6, 0, 2, 9, 1, 6, -1], [1, -1, -1, 2, 9, 1, 1, -2, 3, 0, -2], [5, -2, 6, 0, 1, 5, 1, 9, 0, -2, 0], [4, 4, 3, 9, 8, 3, -1, 2, 6, 1, 3], [1, 2, 5, -1, 2, 1, 6, 3, 0, -2, 1], [-1, 4, 6, 0, 9, -2, 2, -1, 3, 2, 1], [4, 0, 1, 3, 0, 4, 4, 0, 5, 1, 2], [7, 7, 6, 8, 5, 4, 3, 5, 4, 0, 2], [7, 0, 5, 0, 7, 2, 1, 7, 8, 0, 5]]], [[[0, 7, 1, 6, 8, 0, -1, -2, 0, 8, 8], [3, 5, 9, 6, -1, 2, 1, -1, 7, -2, 0], [1, 8, 5, -1, 8, 9, 6, 0, 2, 6, 1], [-1, 4, -2, -1, 8, 4, -1, 1, -1, 8, 2], [7, 7, 3, 4, 7, 3, 5, 1, 4, 0, 0], [1, -2, 8, 2, 6, 2, 0, 9, 1, 7, 7], [0, -2, 1, -1, 0, -1, 1, 6, 3, 3, 3], [9, 9, 7, 3, 1, 8, 0, 6, 0, 5, 4], [-2, 9, 8, 4, 0, 8, 2, 0, 3, 1, 9], [-1, 6, -2, 0, -1, 7, 3, 1, 6, 1, -1]], [[4, 8, 0, 1, 2, 5, 4, 3, 7, 1, 7], [7, 2, 5, 0, 5, 3, 3, -1, 9, 1, 5], [7, 0, 3, 1, -1, 5, 2, 7, 0, 3, 1], [2, 0, 0, 4, 5, 1, 3, 4, 3, 0, -2], [6, 2, -2, 8, 1, 0, 2, 1, 6, 7, -2], [8, -2, 1, -2, 9, 9, 4, 3, 4, 2, 3], [6, 8, 7, 4, 5, 0, 8, 6, 7, 0, 5], [7, 7, 1, 7, 7, 2, 0, 9, 5, 3, -2], [3, 6, 4, -2, -2, 1, 6, 4, 7, 9, 1], [3, -1, 9, 6, 3, 1, 4, 5, 3, 1, -2]]], [[[6, 4, 8, 1, 5, 0, 3, 7, 5, -2, 3], [4, 4, 4, 1, 4, 3, 0, -1, 5, 5, 5], [4, 6, 0, -1, 0, 1, 1, 7, 2, 9, 9], [0, 6, 6, 9, 5, 8, 1, 0, -2, 2, 0], [4, -2, 2, 8, 0, 0, 9, 1, -2, 0, 5], [0, -1, 2, 6, 8, -2, 7, 4, 0, 0, 3], [0, 1, 0, 6, 4, 1, 8, 5, 0, 0, 4], [2, 4, 0, 8, 2, -2, 0, 7, 7, -2, 7], [0, 4, 6, 5, 4, 3, 3, 7, 5, 2, 7], [0, 7, 7, 3, 5, 0, -1, 2, -2, 0, 5]], [[1, 0, 1, 4, 9, 0, 1, 8, 8, 0, 2], [5, 4, 5, 1, -1, 8, 5, -2, 9, -1, 1], [-1, 7, 9, -1, 0, 0, 9, -1, 1, 0, 0], [8, 9, 0, 6, 1, 3, 1, 7, 1, 5, 0], [0, 1, 0, 2, 6, -1, 9, 4, 2, 0, 4], [9, 8, -1, 1, 3, 3, 8, 0, 8, 1, 7], [1, 5, 1, 0, 1, 4, 0, 4, 0, -2, 6], [1, 6, 5, 5, -1, 1, 4, 5, 0, 5, 3], [3, 7, 8, 6, 0, -1, 1, -1, 2, 1, 4], [2, 0, 4, 5, -2, 2, 5, 2, -1, 7, 1]]], [[[2, 3, 8, 6, 0, 1, -2, 4, 9, 5, 2], [9, 8, 2, 3, 7, 1, 8, 6, 1, 6, 2], [9, 9, 3, 0, 9, 1, 8, -2, 0, 7, -1], [2, 1, 1, 0, -2, 6, 6, 4, 5, 0, 9], [9, 1, 8, 6, 1, 0, 3, 3, 7, 2, 0], [9, 4, 1, 3, 9, 0, 0, -1, 8, 6, 9], [1, 5, 4, 1, 9, 6, 7, 5, 9, 5, -1], [1, 9, 3, -1, 7, 5, 6, 5, -1, 4, 5], [5, 0, 1, 4, 0, 6, 7, -1, 0, 0, 6], [0, 1, 1, 1, 5, 2, -1, 8, 8, 4, 0]], [[0, 1, 1, 6, -2, 1, 8, 1, 6, 1, 6], [8, 0, 0, 1, 1, 4, 1, -1, -1, 6, 1], [3, 6, 6, 1, 4, 0, 9, -1, 1, 6, 1], [9, 0, 5, 5, 8, 5, 9, 8, 0, -2, -1], [-2, 8, 2, 1, 7, 4, -2, 9, -2, 9, 0], [-2, 8, -2, 1, -1, 6, 2, -1, 8, 5, 8], [8, 1, 5, 4, 7, 1, 9, -1, 6, 8, 1], [3, 6, 0, 2, 6, 3, 7, 0, -1, -2, 6], [6, 4, 0, 5, 7, 4, 3, 9, 0, 7, 0], [0, 0, 7, 1, 0, 1, 1, 1, 2, 8, 0]]], [[[-1, -1, 5, 1, 7, 6, 6, 6, 2, 7, 0], [1, 0, 8, 3, 3, 1, 8, 5, 0, 2, 7], [1, 9, 9, 4, 4, 8, 0, -2, 7, 9, 1], [5, 6, 8, 4, 6, 5, 6, 2, 2, 0, -1], [6, 3, 0, 0, 8, 8, 2, 5, 5, 3, 9], [4, 7, 7, 1, 1, 0, 1, 0, 4, 5, 6], [2, 5, 4, 3, 3, 8, 4, 8, 4, 4, 5], [7, 6, -1, 0, -1, 3, -2, 1, 9, 7, 1], [1, 2, 6, 8, -2, 3, 0, 8, -1, 2, 0], [2, 7, -2, 0, 0, 8, 9, -2, 0, 6, 9]], [[5, 2, 0, 1, 3, 7, 6, 1, 4, 0, 1], [-2, 1, 7, 0, 6, 0, 3, 9, 3, 2, 9], [7, 1, 8, 8, 6, 7, 4, 5, 4, 5, -1], [8, 4, 2, 2, 0, 6, 9, 0, 4, 5, 7], [6, 0, 9, 8, 1, 3, 2, 0, 0, 7, 8], [-1, 3, 5, 0, 7, -1, 9, 5, 8, 1, 9], [-2, 8, 0, 0, 1, 3, 0, 9, 9, 9, 7], [9, 8, -2, -1, 2, 6, 0, 9, 9, 7, 0], [-1, 1, -1, -1, 1, 8, -2, 2, -2, 2, 4], [0, 2, 8, 2, 2, 0, 4, 0, 3, 2, -1]]], [[[-1, 1, -2, 2, 1, 1, -2, -2, 0, -1, 3], [1, 9, 9, 7, -2, 6, 6, 4, 2, 0, 5], [0, 8, 3, -2, 3, 2, 3, 7, 3, 2, 1], [1, 2, 9, 4, 7, 4, 0, -1, 9, 0, 8], [7, 6, 6, 0, 2, 9, 1, 6, -1, 1, -1], [-1, 2, 9, 1, 1, -2, 3, 0, -2, 5, -2], [6, 0, 1, 5, 1, 9, 0, -2, 0, 4, 4], [3, 9, 8, 3, -1, 2, 6, 1, 3, 1, 2], [5, -1, 2, 1, 6, 3, 0, -2, 1, -1, 4], [6, 0, 9, -2, 2, -1, 3, 2, 1, 4, 0]], [[1, 3, 0, 4, 4, 0, 5, 1, 2, 7, 7], [6, 8, 5, 4, 3, 5, 4, 0, 2, 7, 0], [5, 0, 7, 2, 1, 7, 8, 0, 5, 0, 7], [1, 6, 8, 0, -1, -2, 0, 8, 8, 3, 5], [9, 6, -1, 2, 1, -1, 7, -2, 0, 1, 8], [5, -1, 8, 9, 6, 0, 2, 6, 1, -1, 4], [-2, -1, 8, 4, -1, 1, -1, 8, 2, 7, 7], [3, 4, 7, 3, 5, 1, 4, 0, 0, 1, -2], [8, 2, 6, 2, 0, 9, 1, 7, 7, 0, -2], [1, -1, 0, -1, 1, 6, 3, 3, 3, 9, 9]]], [[[7, 3, 1, 8, 0, 6, 0, 5, 4, -2, 9], [8, 4, 0, 8, 2, 0, 3, 1, 9, -1, 6], [-2, 0, -1, 7, 3, 1, 6, 1, -1, 4, 8], [0, 1, 2, 5, 4, 3, 7, 1, 7, 7, 2], [5, 0, 5, 3, 3, -1, 9, 1, 5, 7, 0], [3, 1, -1, 5, 2, 7, 0, 3, 1, 2, 0], [0, 4, 5, 1, 3, 4, 3, 0, -2, 6, 2], [-2, 8, 1, 0, 2, 1, 6, 7, -2, 8, -2], [1, -2, 9, 9, 4, 3, 4, 2, 3, 6, 8], [7, 4, 5, 0, 8, 6, 7, 0, 5, 7, 7]], [[1, 7, 7, 2, 0, 9, 5, 3, -2, 3, 6], [4, -2, -2, 1, 6, 4, 7, 9, 1, 3, -1], [9, 6, 3, 1, 4, 5, 3, 1, -2, 6, 4], [8, 1, 5, 0, 3, 7, 5, -2, 3, 4, 4], [4, 1, 4, 3, 0, -1, 5, 5, 5, 4, 6], [0, -1, 0, 1, 1, 7, 2, 9, 9, 0, 6], [6, 9, 5, 8, 1, 0, -2, 2, 0, 4, -2], [2, 8, 0, 0, 9, 1, -2, 0, 5, 0, -1], [2, 6, 8, -2, 7, 4, 0, 0, 3, 0, 1], [0, 6, 4, 1, 8, 5, 0, 0, 4, 2, 4]]], [[[0, 8, 2, -2, 0, 7, 7, -2, 7, 0, 4], [6, 5, 4, 3, 3, 7, 5, 2, 7, 0, 7], [7, 3, 5, 0, -1, 2, -2, 0, 5, 1, 0], [1, 4, 9, 0, 1, 8, 8, 0, 2, 5, 4], [5, 1, -1, 8, 5, -2, 9, -1, 1, -1, 7], [9, -1, 0, 0, 9, -1, 1, 0, 0, 8, 9], [0, 6, 1, 3, 1, 7, 1, 5, 0, 0, 1], [0, 2, 6, -1, 9, 4, 2, 0, 4, 9, 8], [-1, 1, 3, 3, 8, 0, 8, 1, 7, 1, 5], [1, 0, 1, 4, 0, 4, 0, -2, 6, 1, 6]], [[5, 5, -1, 1, 4, 5, 0, 5, 3, 3, 7], [8, 6, 0, -1, 1, -1, 2, 1, 4, 2, 0], [4, 5, -2, 2, 5, 2, -1, 7, 1, 2, 3], [8, 6, 0, 1, -2, 4, 9, 5, 2, 9, 8], [2, 3, 7, 1, 8, 6, 1, 6, 2, 9, 9], [3, 0, 9, 1, 8, -2, 0, 7, -1, 2, 1], [1, 0, -2, 6, 6, 4, 5, 0, 9, 9, 1], [8, 6, 1, 0, 3, 3, 7, 2, 0, 9, 4], [1, 3, 9, 0, 0, -1, 8, 6, 9, 1, 5], [4, 1, 9, 6, 7, 5, 9, 5, -1, 1, 9]]], [[[3, -1, 7, 5, 6, 5, -1, 4, 5, 5, 0], [1, 4, 0, 6, 7, -1, 0, 0, 6, 0, 1], [1, 1, 5, 2, -1, 8, 8, 4, 0, 0, 1], [1, 6, -2, 1, 8, 1, 6, 1, 6, 8, 0], [0, 1, 1, 4, 1, -1, -1, 6, 1, 3, 6], [6, 1, 4, 0, 9, -1, 1, 6, 1, 9, 0], [5, 5, 8, 5, 9, 8, 0, -2, -1, -2, 8], [2, 1, 7, 4, -2, 9, -2, 9, 0, -2, 8], [-2, 1, -1, 6, 2, -1, 8, 5, 8, 8, 1], [5, 4, 7, 1, 9, -1, 6, 8, 1, 3, 6]], [[0, 2, 6, 3, 7, 0, -1, -2, 6, 6, 4], [0, 5, 7, 4, 3, 9, 0, 7, 0, 0, 0], [7, 1, 0, 1, 1, 1, 2, 8, 0, -1, -1], [5, 1, 7, 6, 6, 6, 2, 7, 0, 1, 0], [8, 3, 3, 1, 8, 5, 0, 2, 7, 1, 9], [9, 4, 4, 8, 0, -2, 7, 9, 1, 5, 6], [8, 4, 6, 5, 6, 2, 2, 0, -1, 6, 3], [0, 0, 8, 8, 2, 5, 5, 3, 9, 4, 7], [7, 1, 1, 0, 1, 0, 4, 5, 6, 2, 5], [4, 3, 3, 8, 4, 8, 4, 4, 5, 7, 6]]], [[[-1, 0, -1, 3, -2, 1, 9, 7, 1, 1, 2], [6, 8, -2, 3, 0, 8, -1, 2, 0, 2, 7], [-2, 0, 0, 8, 9, -2, 0, 6, 9, 5, 2], [0, 1, 3, 7, 6, 1, 4, 0, 1, -2, 1], [7, 0, 6, 0, 3, 9, 3, 2, 9, 7, 1], [8, 8, 6, 7, 4, 5, 4, 5, -1, 8, 4], [2, 2, 0, 6, 9, 0, 4, 5, 7, 6, 0], [9, 8, 1, 3, 2, 0, 0, 7, 8, -1, 3], [5, 0, 7, -1, 9, 5, 8, 1, 9, -2, 8], [0, 0, 1, 3, 0, 9, 9, 9, 7, 9, 8]], [[-2, -1, 2, 6, 0, 9, 9, 7, 0, -1, 1], [-1, -1, 1, 8, -2, 2, -2, 2, 4, 0, 2], [8, 2, 2, 0, 4, 0, 3, 2, -1, -1, 1], [-2, 2, 1, 1, -2, -2, 0, -1, 3, 1, 9], [9, 7, -2, 6, 6, 4, 2, 0, 5, 0, 8], [3, -2, 3, 2, 3, 7, 3, 2, 1, 1, 2], [9, 4, 7, 4, 0, -1, 9, 0, 8, 7, 6], [6, 0, 2, 9, 1, 6, -1, 1, -1, -1, 2], [9, 1, 1, -2, 3, 0, -2, 5, -2, 6, 0], [1, 5, 1, 9, 0, -2, 0, 4, 4, 3, 9]]]]> : tensor<14x2x10x11xi8>}) -> tensor<?x?x?x?xi32> attributes {regionfuzz.environment = 7 : i64} {
    %c6_i32 = arith.constant 6 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg3, %c6_i32, %arg0 : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i32, i32) outs(%arg1 : tensor<?x?x?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extsi %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<?x?x?x?xi32>
    return %0 : tensor<?x?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2717672793
// id: "f8ed7422d05b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv2DNhwcFhwcQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3,`"
// firstDifference.expected: "-791 in element 2"
// firstDifference.after: "`linalg.conv_2d_nhwc_fhwc_q {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%subview, %subview_0, %arg5, %arg5 : memref<?x4x?x?xi8`"
// firstDifference.actual: "-23 in element 2"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
// signature.conditions: ["a negative number","a view"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 * 2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f4(%arg0: memref<4x4x4x2xi8> {regionfuzz.value = dense<[[[[7, 9], [0, 0], [9, 3], [6, 0]], [[-1, -1], [3, 7], [9, 7], [-1, 2]], [[-1, 2], [9, 1], [4, 6], [0, 9]], [[0, 1], [-1, 1], [9, 6], [9, 1]]], [[[6, 7], [0, 7], [0, 3], [5, 1]], [[-1, 1], [0, 7], [-2, -2], [8, 1]], [[2, 8], [4, 8], [3, 4], [3, 8]], [[7, 3], [6, 9], [-1, 0], [0, 1]]], [[[5, 4], [4, -2], [1, 6], [4, 3]], [[3, -1], [0, 7], [8, 1], [1, 9]], [[1, 6], [1, -2], [4, 9], [0, 6]], [[7, -2], [8, 1], [5, 3], [3, 7]]], [[[0, -2], [7, 6], [8, 7], [9, 2]], [[1, 4], [6, 9], [9, 7], [1, -2]], [[4, 6], [0, 7], [9, 4], [-2, 6]], [[4, 0], [5, 8], [3, 7], [9, 7]]]]> : tensor<4x4x4x2xi8>}, %arg1: memref<2x1x1x6xi32> {regionfuzz.value = dense<0> : tensor<2x1x1x6xi32>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: memref<4x4x3x2xi8> {regionfuzz.value = dense<0> : tensor<4x4x3x2xi8>}, %arg4: index {regionfuzz.value = 2 : index}, %arg5: i32 {regionfuzz.value = 1 : i32}, %arg6: index {regionfuzz.value = 2 : index}, %arg7: index {regionfuzz.value = 2 : index}) {
    %subview = memref.subview %arg0[0, 0, 0, 0] [%arg6, 4, %arg7, %arg6] [2, 1, 1, 1] : memref<4x4x4x2xi8> to memref<?x4x?x?xi8, strided<[64, 8, 2, 1]>>
    %c4 = arith.constant 4 : index
    %subview_0 = memref.subview %arg3[0, 1, 0, 0] [%c4, 3, %arg4, %arg6] [1, 1, 1, 1] : memref<4x4x3x2xi8> to memref<?x3x?x?xi8, strided<[24, 6, 2, 1], offset: 6>>
    %c4_1 = arith.constant 4 : index
    %subview_2 = memref.subview %arg1[0, 0, 0, 2] [2, %arg2, 1, %c4_1] [1, 1, 1, 1] : memref<2x1x1x6xi32> to memref<2x?x1x?xi32, strided<[6, 6, 6, 1], offset: 2>>
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%subview, %subview_0, %arg5, %arg5 : memref<?x4x?x?xi8, strided<[64, 8, 2, 1]>>, memref<?x3x?x?xi8, strided<[24, 6, 2, 1], offset: 6>>, i32, i32) outs(%subview_2 : memref<2x?x1x?xi32, strided<[6, 6, 6, 1], offset: 2>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_3: i8, %in_4: i32, %in_5: i32, %out: i32):
      %0 = arith.extui %in : i8 to i32
      %1 = arith.subi %0, %in_4 : i32
      %2 = arith.extsi %in_3 : i8 to i32
      %3 = arith.subi %2, %in_5 : i32
      %4 = arith.muli %1, %3 : i32
      %5 = arith.addi %out, %4 : i32
      linalg.yield %5 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
