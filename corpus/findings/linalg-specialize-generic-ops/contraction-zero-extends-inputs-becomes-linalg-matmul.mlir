// regionfuzz-fault: version=1
// fault: A contraction that zero-extends its inputs becomes a linalg.matmul with the default signed casts.
// upstream: 174550 174757
// regressions: structured/specialize-matmul-turns-zero-extension-signed

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "b128fe81c7f9"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(func.func(linalg-specialize-generic-ops))"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "291"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg0, %arg1 : tensor<1x2xi8>, tensor<2x1xi8>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>`"
// firstDifference.actual: "-221"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extui","arith.muli","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x2xi8> {regionfuzz.value = dense<[[4, 2]]> : tensor<1x2xi8>}, %arg1: tensor<2x1xi8> {regionfuzz.value = dense<[[6], [-127]]> : tensor<2x1xi8>}, %arg2: tensor<1x1xi32> {regionfuzz.value = dense<9> : tensor<1x1xi32>}) -> tensor<1x1xi32> attributes {regionfuzz.environment = 4 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xi8>, tensor<2x1xi8>) outs(%arg2 : tensor<1x1xi32>) {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.extui %in_0 : i8 to i32
      %3 = arith.muli %1, %2 : i32
      %4 = arith.addi %out, %3 : i32
      linalg.yield %4 : i32
    } -> tensor<1x1xi32>
    return %0 : tensor<1x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(linalg-specialize-generic-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=354329832
// id: "65c9c904c9a0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "specializeToConvOp<mlir::linalg::PoolingNchwSumOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5`"
// firstDifference.expected: "5256900433"
// firstDifference.after: "`%0 = linalg.pooling_nchw_sum {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg1, %arg0 : tensor<1x1x1x2xi32>, tensor`"
// firstDifference.actual: "961933137"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extui","linalg.generic"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<[[2147483647, -1]]> : tensor<1x2xi32>}, %arg1: tensor<1x1x1x2xi32> {regionfuzz.value = dense<[[[[-1, 961933134]]]]> : tensor<1x1x1x2xi32>}, %arg2: tensor<1x?x?x1xi64> {regionfuzz.value = dense<4> : tensor<1x1x1x1xi64>}) -> tensor<1x?x?x1xi64> attributes {regionfuzz.environment = 3 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1x2xi32>, tensor<1x2xi32>) outs(%arg2 : tensor<1x?x?x1xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.addi %out, %1 : i64
      linalg.yield %2 : i64
    } -> tensor<1x?x?x1xi64>
    return %0 : tensor<1x?x?x1xi64>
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
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=354329832
// id: "aaa6f0c74dff"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "specializeToConvOp<mlir::linalg::PoolingNchwSumOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5`"
// firstDifference.expected: "2147483657"
// firstDifference.after: "`%0 = linalg.pooling_nchw_sum {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg1, %arg0 : tensor<1x1x1x2xi32>, tensor`"
// firstDifference.actual: "-2147483639"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extui","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 + d4 * 2, d3 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg1: tensor<1x1x1x2xi32> {regionfuzz.value = dense<[[[[8, -2147483648]]]]> : tensor<1x1x1x2xi32>}, %arg2: tensor<1x?x?x1xi64> {regionfuzz.value = dense<1> : tensor<1x1x1x1xi64>}) -> tensor<1x?x?x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg0 : tensor<1x1x1x2xi32>, tensor<1x2xi32>) outs(%arg2 : tensor<1x?x?x1xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.addi %out, %1 : i64
      linalg.yield %2 : i64
    } -> tensor<1x?x?x1xi64>
    return %0 : tensor<1x?x?x1xi64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2840091659
// id: "12fc7debfa13"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv2DNchwFchwOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5, d3 + d6 * 2)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1`"
// firstDifference.expected: "-4590146998367183593 in element 1"
// firstDifference.after: "`%0 = linalg.conv_2d_nchw_fchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : tensor<?x1x2x5xi32>, tensor<?x?`"
// firstDifference.actual: "-4590147019842020073 in element 1"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5, d3 + d6 * 2)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x?x2x1xi64> {regionfuzz.value = dense<[[[[5], [-2]]]]> : tensor<1x1x2x1xi64>}, %arg1: tensor<?x?x1x2xi32> {regionfuzz.value = dense<[[[[5, -2147483647]]]]> : tensor<1x1x1x2xi32>}, %arg2: tensor<?x1x2x5xi32> {regionfuzz.value = dense<[[[[0, -2, 7, 8, 1], [-1368697635, 0, 2137453768, 5, -2125795010]]]]> : tensor<1x1x2x5xi32>}) -> tensor<1x?x2x1xi64> attributes {regionfuzz.environment = 3 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg1 : tensor<?x1x2x5xi32>, tensor<?x?x1x2xi32>) outs(%arg0 : tensor<1x?x2x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x?x2x1xi64>
    return %0 : tensor<1x?x2x1xi64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3654017065
// id: "232c1b8dbfdd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::DepthwiseConv2DNhwcHwcmQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5`"
// firstDifference.expected: "-1197 in element 0"
// firstDifference.after: "`%0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg1, %arg2, %arg0, %arg0 : tenso`"
// firstDifference.actual: "595 in element 0"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 7 : i32}, %arg1: tensor<2x5x4x1xi8> {regionfuzz.value = dense<0> : tensor<2x5x4x1xi8>}, %arg2: tensor<2x2x1x1xi8> {regionfuzz.value = dense<[[[[2]], [[9]]], [[[2]], [[-70]]]]> : tensor<2x2x1x1xi8>}, %arg3: tensor<2x2x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x1x1xi32>}) -> tensor<2x2x2x1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x5x4x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%arg3 : tensor<2x2x2x1x1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x2x1x1xi32>
    return %0 : tensor<2x2x2x1x1xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1427320015
// id: "ae8077036b44"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::PoolingNcwMaxOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d`"
// firstDifference.expected: "128 in element 0"
// firstDifference.after: "`%0 = linalg.pooling_ncw_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg1, %arg0 : tensor<1x2x3xi8>, tensor<2xi8>) outs(%`"
// firstDifference.actual: "0 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<[-1, 3]> : tensor<2xi8>}, %arg1: tensor<1x2x3xi8> {regionfuzz.value = dense<[[[0, -128, -112], [1, 2, 127]]]> : tensor<1x2x3xi8>}) -> tensor<1x2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<0> : tensor<1x2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x2x3xi8>, tensor<2xi8>) outs(%cst : tensor<1x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      %1 = arith.extui %in : i8 to i32
      %2 = arith.maxsi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<1x2x2xi32>
    return %0 : tensor<1x2x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2148587142
// id: "e7292280214b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeLinalgConvolutions"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4, d2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5`"
// firstDifference.expected: "4373743511283942888 in element 0"
// firstDifference.after: "`%0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : tensor<?x?x4x2xi32>, tensor<2x?x?x?x`"
// firstDifference.actual: "1022422268707325416 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<?x?x2x1xi64> {regionfuzz.value = dense<[[[[6376659362626562843], [-291093041815677157]], [[-2], [1423839324597301828]], [[2], [8652808609870751117]], [[3231381447538691992], [-1671674183962596082]], [[4], [-120105503599715241]]], [[[2147483648], [933935456626032961]], [[4], [8]], [[1345977624996922489], [7487711191727739786]], [[-9223372036854775807], [255]], [[7], [9]]], [[[-8901033765165583350], [8344481089631697497]], [[-1974499872655009281], [128]], [[2147483647], [7]], [[-9223372036854775807], [-2753816323979524950]], [[5], [6]]], [[[-1930618760661258065], [9223372036854775807]], [[2147483654], [1]], [[6169824294198837689], [256]], [[4294967296], [256]], [[257], [257]]], [[[5709412841577657473], [3506428324049723085]], [[1], [255]], [[2147483647], [9223372036854775807]], [[6], [1]], [[0], [-699884738103417360]]], [[[2147483648], [-4457860725331221518]], [[9223372036854775807], [2]], [[127], [0]], [[4294967295], [0]], [[2147483648], [8]]]]> : tensor<6x5x2x1xi64>}, %arg1: tensor<2x?x?x?xi32> {regionfuzz.value = dense<[[[[-1712971166], [-1]], [[8], [257]], [[-2147483642], [780289756]]], [[[8], [697514363]], [[128], [-1194896833]], [[262], [7]]]]> : tensor<2x3x2x1xi32>}, %arg2: tensor<?x?x4x2xi32> {regionfuzz.value = dense<[[[[2147483647, -1886835044], [-1050051761, -148118352], [1, -2147483647], [-1830202516, 9]], [[910755320, 1], [7, 2], [-2, 701945804], [-300821364, 2]], [[-565592917, 4], [255, 2147483647], [2147483647, 1221876399], [-1725457409, 7]], [[0, 134], [4, -2147483642], [-2147483648, 0], [1414562095, 256]], [[3, 2079783925], [-2147483642, 2147483647], [1698436376, 311053638], [0, 1404483712]], [[-214400743, -1], [942171219, 5], [128, 1949507998], [1, 7]], [[-1, 2147483647], [127, 1006892240], [1, 2147483647], [-2147483642, 1820857740]], [[-2140794022, -2], [-2, 2009909776], [-363613089, 9], [-2147483648, 5]], [[128, 2147483647], [72370707, 427165537], [4, -1111997970], [-2147483642, 0]]], [[[1086314562, 234619569], [-2147483642, -1769380777], [2, 9], [255, -1711214722]], [[-2055190393, 0], [-1441519441, 1032896716], [-2147483642, 569982226], [2147483647, -517035125]], [[1410801, 9], [-2147483642, -2147483648], [-2147483648, -1702919], [0, 3]], [[453831590, 0], [-2147483648, -2147483647], [-2147483647, -2147483647], [-589214830, 7]], [[1, 0], [9, -303146373], [0, 128], [-438895268, 2137128459]], [[-71846159, -786982189], [-153663252, 1847891108], [2017010413, 2147483647], [2147483647, -1]], [[0, 6], [4, -1381540544], [134, -2147483642], [2147483647, -463586481]], [[-929259195, 2], [8, 8], [-2147483648, -741139614], [8, 4]], [[0, 404700116], [7, 0], [115045470, 794826545], [-2147483648, -2147483648]]], [[[-1648175140, -2147483648], [255, 2147483647], [0, 2147483647], [5, 9]], [[1, 7], [-483772553, 2147483647], [-798307528, -1636927680], [256, 1]], [[-2147483648, -2147483642], [-2147483648, 1960658009], [-1410264077, 5], [4, -2147483647]], [[4, -2147483647], [0, 2147483647], [-1982816521, 672369310], [256, 1067009836]], [[1, 124101981], [262, 141127224], [-518461778, -2147483648], [-2147483642, 129]], [[8, -2147483642], [-2147483648, -826805424], [4, -2147483648], [2147483647, 5]], [[-1340639065, -510990237], [6, 1083819590], [2052499902, 1003619558], [9, 2147483647]], [[-2147483648, 2147483647], [425484426, -1452016046], [-2147483648, 2103044121], [-2147483647, -458822910]], [[2, -1545046675], [-2147483648, -1407618510], [894768097, 256], [255, 1821333528]]], [[[2147483647, 256], [-2147483648, 9], [1036019628, 127], [-1516289748, -761958019]], [[2147483647, 1324871002], [-436572505, 4], [-2147483647, 15630473], [8, -2147483648]], [[8, -1], [2, 1], [2147483647, 2147483647], [-43543724, 2147483647]], [[0, 2], [1709633586, 511006208], [0, 9], [-2147483647, 128]], [[1204951792, 127], [-2083273385, -1620857715], [2, 134], [-1269134044, 127]], [[1423540154, 8], [1, -1162876391], [1714958151, -2], [2147483647, 4]], [[-2147483648, 1], [134, 7], [6, -2147483647], [8, 257]], [[0, 3], [-2147483648, -1177008108], [128, 2147483647], [256, -2147483648]], [[6, 2147483647], [-2044109495, 2147483647], [2, -235230633], [-1488083767, 129]]], [[[-2, -1919569080], [134, -2147483642], [8, 2], [-912596885, 2147483647]], [[-2147483642, 1532085783], [6, 304554943], [1507754171, 1537392713], [-2, -2147483648]], [[-1812575982, 1], [32766979, 197076613], [255, -1172201834], [-1336248759, 256]], [[-1619113183, 527667286], [252938858, 127], [7, 1], [-2147483648, 2147483647]], [[8, -1854550292], [-2147483648, -1135399000], [-2147483648, -2147483648], [6, 255]], [[-1032359752, -2147483642], [-2147483642, -710237407], [-1103204009, 256], [257, 2147483647]], [[2003640039, 7], [-2147483648, -110750588], [128, 0], [255, 811245431]], [[-449810994, 193323120], [-1327361403, 8], [-2147483648, -2147483642], [-253244015, -1668132726]], [[-207406223, 0], [129, 127], [2147483647, -1877845114], [500818415, 255]]], [[[-2147483648, -152034069], [1, 9], [0, 255], [-559216356, -2147483648]], [[324189677, 127], [1, 1757970180], [2, 0], [1, 2]], [[-292980346, 2147483647], [1910842386, -2147483647], [-2147483642, -1775060719], [6, -2147483648]], [[-2147483642, 1539176804], [1074963520, -719482847], [1, 4], [127, -2147483647]], [[-2147483647, 8], [2147483647, 8], [-2, 6], [2147483647, -2147483648]], [[1465636230, 3], [-1439453645, 1], [-2147483648, 2147483647], [3, -214035509]], [[128, 2], [-465894901, 2], [2147483647, -2147483647], [-755773446, 1898766829]], [[-1578664067, 1540164114], [823468769, -2147483647], [2147483647, -2147483648], [257, 5]], [[2147483647, -2147483642], [2147483647, 0], [-265193750, 4], [-2147483647, -2147483648]]]]> : tensor<6x9x4x2xi32>}) -> tensor<?x?x2x1xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg2, %arg1 : tensor<?x?x4x2xi32>, tensor<2x?x?x?xi32>) outs(%arg0 : tensor<?x?x2x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<?x?x2x1xi64>
    return %0 : tensor<?x?x2x1xi64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3654017065
// id: "edced4918f89"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::DepthwiseConv2DNhwcHwcmQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6, d3)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5`"
// firstDifference.expected: "-579519675 in element 0"
// firstDifference.after: "`%0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg1, %arg2, %arg0, %arg0 : tenso`"
// firstDifference.actual: "1675438149 in element 0"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1668913197 : i32}, %arg1: tensor<2x5x4x1xi8> {regionfuzz.value = dense<[[[[5], [127], [-122], [-128]], [[5], [-26], [0], [5]], [[-2], [-64], [-128], [1]], [[127], [4], [-1], [-122]], [[-128], [-18], [-127], [-128]]], [[[5], [-57], [-123], [127]], [[5], [118], [127], [8]], [[86], [0], [109], [0]], [[-119], [-2], [2], [104]], [[-122], [-1], [-60], [-127]]]]> : tensor<2x5x4x1xi8>}, %arg2: tensor<2x2x1x1xi8> {regionfuzz.value = dense<[[[[1]], [[39]]], [[[26]], [[-32]]]]> : tensor<2x2x1x1xi8>}, %arg3: tensor<2x2x2x1x1xi32> {regionfuzz.value = dense<[[[[[4]], [[-126223045]]], [[[0]], [[8]]]], [[[[1389263121]], [[2]]], [[[767993940]], [[-2147483648]]]]]> : tensor<2x2x2x1x1xi32>}) -> tensor<2x2x2x1x1xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x5x4x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%arg3 : tensor<2x2x2x1x1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x2x1x1xi32>
    return %0 : tensor<2x2x2x1x1xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2272390730
// id: "fd6baf61d6e3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv2DNhwcFhwcQOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4 * 2, d2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3`"
// firstDifference.expected: "1511511493 in element 0"
// firstDifference.after: "`%0 = linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2x`"
// firstDifference.actual: "-815256891 in element 0"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","arith.subi","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4 * 2, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<[[[[1, 1], [6, -23]], [[-2, 9], [-2, -128]]], [[[127, -70], [53, 9]], [[72, -128], [-127, 6]]]]> : tensor<2x2x2x2xi8>}, %arg1: tensor<2x1x2x2xi8> {regionfuzz.value = dense<[[[[55, -128], [0, 127]]], [[[-16, 2], [6, 46]]]]> : tensor<2x1x2x2xi8>}, %arg2: i32 {regionfuzz.value = -1300934570 : i32}, %arg3: tensor<2x2x1x2xi32> {regionfuzz.value = dense<[[[[-2147483647, 134]], [[1, 2147483647]]], [[[887527532, 1506306033]], [[-1, 289519859]]]]> : tensor<2x2x1x2xi32>}) -> tensor<2x2x1x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2xi8>, tensor<2x1x2x2xi8>, i32, i32) outs(%arg3 : tensor<2x2x1x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x1x2xi32>
    return %0 : tensor<2x2x1x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4221339346
// id: "9797a0e88055"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "specializeToConvOp<mlir::linalg::Conv3DNdhwcDhwcfOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5 * 2, d2 + d6, d3 + d7, d8)>, affine_map<(d0, d1, d2, d3, d`"
// firstDifference.expected: "17179869997 in element 0"
// firstDifference.after: "`%2 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[2, 1, 1]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg1, %arg3 : tensor<?x?x2x?x2xi32>, ten`"
// firstDifference.actual: "813 in element 0"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extsi","arith.extui","arith.muli","linalg.fill","linalg.generic","tensor.empty"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5 * 2, d2 + d6, d3 + d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i64 {regionfuzz.value = 0 : i64}, %arg1: tensor<?x?x2x?x2xi32> {regionfuzz.value = dense<[[[[[0, 9], [8, 8], [0, -2], [9, 4], [2, 1]], [[8, 1], [6, 9], [3, 4], [0, 5], [1, -2]]], [[[6, 0], [3, -2], [1, -2], [2, 5], [5, 1]], [[8, 7], [7, 3], [-2, -2], [5, 0], [-2, 5]]], [[[4, 8], [8, 5], [6, 0], [2, 6], [-2, 7]], [[4, 6], [0, 9], [2, 5], [-2, -2], [-1, 7]]], [[[3, 6], [-1, 4], [6, 7], [-1, 0], [3, 5]], [[4, -1], [-1, 5], [6, -2], [1, -1], [3, 8]]], [[[4, 2], [4, 9], [2, 2], [3, 8], [2, 1]], [[0, 0], [1, 0], [1, 3], [9, -2], [8, 5]]], [[[5, 1], [9, 1], [7, 1], [1, 0], [5, 2]], [[5, 1], [3, 3], [0, 0], [3, -2], [8, 9]]], [[[1, 9], [8, 1], [7, -2], [3, 4], [3, 4]], [[0, 0], [7, 5], [1, 8], [2, -1], [-1, 2]]], [[[1, 5], [2, 3], [0, 5], [2, 0], [-1, 1]], [[3, -2], [2, 4], [6, 1], [0, 2], [9, 6]]], [[[6, 1], [3, 1], [-2, 3], [4, 9], [-2, 7]], [[3, 9], [7, -1], [1, 2], [9, 3], [4, 9]]], [[[4, 3], [-2, 9], [3, -1], [-1, 6], [-2, 3]], [[1, 6], [5, -1], [9, 7], [6, 2], [8, 2]]], [[[0, 0], [2, 5], [9, 5], [8, 5], [1, -1]], [[8, 0], [8, 2], [1, 9], [2, 1], [-1, 0]]], [[[0, 7], [7, 1], [0, 5], [0, 0], [2, 8]], [[0, 5], [0, 8], [3, -1], [2, -1], [5, 1]]], [[[-1, 7], [7, 9], [6, 5], [2, 7], [3, 9]], [[8, 4], [0, 2], [2, 5], [-2, 1], [6, 4]]], [[[0, 8], [4, 0], [5, 5], [5, 0], [2, 0]], [[1, 6], [-1, 0], [7, 8], [8, -1], [-2, 8]]]], [[[[7, 0], [3, 5], [-1, -1], [7, 0], [-1, 0]], [[4, 6], [-2, -1], [3, 6], [3, 1], [1, 0]]], [[[0, 3], [-1, 9], [-1, 0], [1, 0], [2, 8]], [[4, 4], [7, -2], [9, 3], [0, -2], [-1, 9]]], [[[1, 4], [2, 3], [1, 1], [7, 1], [6, 3]], [[1, 7], [0, 3], [1, 0], [7, 7], [-1, 1]]], [[[0, 3], [9, 7], [3, 0], [6, 6], [2, 4]], [[5, 9], [7, 5], [6, 9], [8, 3], [0, -1]]], [[[2, 5], [-2, 5], [-1, 1], [0, 6], [6, -1]], [[1, 0], [9, 3], [-1, -1], [0, 4], [4, 7]]], [[[7, 0], [7, -2], [7, 1], [4, 9], [0, -2]], [[6, 3], [9, 9], [4, 2], [6, 0], [5, -1]]], [[[1, 1], [3, 0], [0, 1], [1, -2], [2, -2]], [[8, 5], [-2, 2], [5, 2], [9, -2], [0, 4]]], [[[1, 4], [0, 2], [4, -2], [2, 0], [0, -1]], [[8, 8], [3, 5], [0, 5], [9, 1], [9, 0]]], [[[5, 7], [0, 5], [4, 6], [-1, 2], [1, 6]], [[3, 0], [1, 1], [6, 4], [9, -2], [3, 0]]], [[[4, 6], [-1, 9], [8, 0], [-2, 2], [0, 1]], [[-2, -1], [1, 6], [-1, 1], [-1, 1], [3, 3]]], [[[-1, 2], [9, 4], [-2, 5], [1, 5], [7, 5]], [[9, -2], [8, 0], [4, 6], [2, 6], [4, 7]]], [[[-1, 8], [5, -2], [9, 4], [-2, 0], [6, 6]], [[8, 7], [0, 2], [5, -1], [8, 9], [5, 1]]], [[[6, 0], [1, 4], [0, 1], [2, 1], [8, 2]], [[-2, 3], [-1, 8], [1, -1], [9, 6], [3, 9]]], [[[7, 1], [9, 4], [9, 8], [2, 2], [2, 0]], [[9, 7], [1, -2], [3, 0], [8, 8], [8, 0]]]]]> : tensor<2x14x2x5x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: tensor<?x2x2x2x1xi32> {regionfuzz.value = dense<[[[[[8], [4]], [[7], [6]]], [[[1], [3]], [[9], [-1]]]], [[[[3], [3]], [[6], [9]]], [[[4], [5]], [[4], [-1]]]], [[[[4], [9]], [[1], [6]]], [[[-2], [9]], [[-2], [5]]]], [[[[0], [-2]], [[0], [6]]], [[[8], [-1]], [[7], [4]]]], [[[[-2], [2]], [[7], [4]]], [[[9], [6]], [[9], [5]]]], [[[[9], [-2]], [[-2], [2]]], [[[0], [3]], [[6], [2]]]], [[[[-1], [0]], [[1], [2]]], [[[7], [1]], [[1], [3]]]]]> : tensor<7x2x2x2x1xi32>}) -> tensor<2x2x?x?x1xi64> attributes {regionfuzz.environment = 2 : i64} {
    %c1 = arith.constant 1 : index
    %0 = tensor.empty(%c1, %arg2) : tensor<2x2x?x?x1xi64>
    %1 = linalg.fill ins(%arg0 : i64) outs(%0 : tensor<2x2x?x?x1xi64>) -> tensor<2x2x?x?x1xi64>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg1, %arg3 : tensor<?x?x2x?x2xi32>, tensor<?x2x2x2x1xi32>) outs(%1 : tensor<2x2x?x?x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %3 = arith.extui %in : i32 to i64
      %4 = arith.extsi %in_0 : i32 to i64
      %5 = arith.muli %3, %4 : i64
      %6 = arith.addi %out, %5 : i64
      linalg.yield %6 : i64
    } -> tensor<2x2x?x?x1xi64>
    return %2 : tensor<2x2x?x?x1xi64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1852684782
// id: "65db7269c8ac"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "17275.5 in element 3"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xf32>) -> tensor<2x2xf32>`"
// firstDifference.actual: "-15492.5 in element 3"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","arith.uitofp","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8> {regionfuzz.value = dense<[[-128, 127], [127, -1]]> : tensor<2x2xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<[[127, -122], [0, 1]]> : tensor<2x2xi8>}, %arg2: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+30, 0x4B800000], [1.000000e-01, 2.500000e+00]]> : tensor<2x2xf32>}) -> tensor<2x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: f32):
      %1 = arith.uitofp %in : i8 to f32
      %2 = arith.uitofp %in_0 : i8 to f32
      %3 = arith.mulf %1, %2 : f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=344977864
// id: "673b2cc426d9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "-8172797185177922186 in element 0"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) -> tensor<2x1xi64>`"
// firstDifference.actual: "8949804884877137270 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.extui","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[308300707, -1459828893], [3, -2147483648]]> : tensor<2x2xi32>}, %arg1: tensor<2x1xi32> {regionfuzz.value = dense<[[-887338105], [128]]> : tensor<2x1xi32>}, %arg2: tensor<2x1xi64> {regionfuzz.value = dense<[[-9223372036854775807], [-1]]> : tensor<2x1xi64>}) -> tensor<2x1xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extui %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<2x1xi64>
    return %0 : tensor<2x1xi64>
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
