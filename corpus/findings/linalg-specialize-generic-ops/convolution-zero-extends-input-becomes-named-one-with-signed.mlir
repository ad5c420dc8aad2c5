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
