// regionfuzz-fault: version=1
// fault: Packing pads with zeros, which then enter a reduction or a division.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3712749522
// id: "b0704dbd8434"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.generic'"
// firstDifference.expected: "6"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["linalg.generic"]
// signature.conditions: ["an op that can trap"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x2xi32>}, %arg1: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<3x2xi32>}) -> tensor<?x2xi32> {
    %cst = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst : tensor<?x?xi32>, tensor<3x2xi32>) outs(%arg1 : tensor<?x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.divui %in, %in_0 : i32
      linalg.yield %1 : i32
    } -> tensor<?x2xi32>
    return %0 : tensor<?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=816437649
// id: "cb77f9e58594"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.div_unsigned'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["linalg.div_unsigned"]
module {
  func.func @f0(%arg0: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<1xi32>}, %arg1: tensor<?xi32> {regionfuzz.value = dense<2> : tensor<1xi32>}) -> tensor<?xi32> {
    %cst = arith.constant dense<1> : tensor<1xi32>
    %0 = linalg.div_unsigned {regionfuzz.target} ins(%arg0, %cst : tensor<?xi32>, tensor<1xi32>) outs(%arg1 : tensor<?xi32>) -> tensor<?xi32>
    return %0 : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.div_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2042105563
// id: "402f61e8ca3c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%reduced = linalg.reduce ins(%arg1 : tensor<1x2xi8>) outs(%arg0 : tensor<i8>) dimensions = [0, 1]  {regionfuzz.target}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>], iterator_types = [\"reduction\", \"reduction\", \"re`"
// firstDifference.actual: "0"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.reduce"]
module {
  func.func @f0(%arg0: tensor<i8> {regionfuzz.value = dense<-34> : tensor<i8>}, %arg1: tensor<1x2xi8> {regionfuzz.value = dense<[[1, 2]]> : tensor<1x2xi8>}) -> tensor<i8> {
    %reduced = linalg.reduce ins(%arg1 : tensor<1x2xi8>) outs(%arg0 : tensor<i8>) dimensions = [0, 1]  {regionfuzz.target}
      (%in: i8, %init: i8) {
        linalg.yield %in : i8
      }
    return %reduced : tensor<i8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 3] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1834904409
// id: "5eb53971a457"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a dynamic size"]
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<f16> {regionfuzz.value = dense<0x7C00> : tensor<f16>}, %arg1: tensor<?xf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00]> : tensor<5xf16>}, %arg2: tensor<?xf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf16>}, %arg3: f16 {regionfuzz.value = 9.997550e-02 : f16}) -> tensor<?xf16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg1, %arg0 : tensor<?xf16>, tensor<f16>) outs(%arg2 : tensor<?xf16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f16, %in_0: f16, %out: f16):
      %1 = arith.addf %arg3, %out : f16
      linalg.yield %1 : f16
    } -> tensor<?xf16>
    return %0 : tensor<?xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1402568077
// id: "9ba859448f99"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_greedily"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.batch_matmul'"
// firstDifference.expected: "inf"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_greedily"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a floating-point zero","a negative number"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x1xf32> {regionfuzz.value = dense<[[[3.500000e+00], [0.000000e+00]], [[1.000000e+00], [1.750000e+00]]]> : tensor<2x2x1xf32>}, %arg1: tensor<2x2x1xf32> {regionfuzz.value = dense<[[[-2.500000e-01], [0x7F800000]], [[0x7FC00000], [0x7F800000]]]> : tensor<2x2x1xf32>}, %arg2: tensor<2x2x2xf32> {regionfuzz.value = dense<[[[4.250000e+00, 0x4B800000], [-0.000000e+00, 0x7FC00000]], [[1.000000e+30, 4.000000e+00], [4.750000e+00, 1.000000e+30]]]> : tensor<2x2x2xf32>}) -> tensor<2x2x2xf32> attributes {regionfuzz.environment = 9 : i64} {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2x1xf32>, tensor<2x2x1xf32>) outs(%arg2 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [0, 0, 2] matmul_inner_dims_order = [2, 1, 0] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=199785106
// id: "6882f401f5e2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_greedily"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {regionfuz`"
// firstDifference.expected: "-0 in element 5"
// firstDifference.after: "`%2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>, affine_map<(d0, d1, d2, d3) ->`"
// firstDifference.actual: "0 in element 5"
// ops: 11
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_greedily"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<3x3xf32> {regionfuzz.value = dense<[[4.250000e+00, 0x4B800000, 4.250000e+00], [-5.000000e-01, -2.500000e-01, -0.000000e+00], [-2.000000e+00, 3.000000e+00, -2.000000e+00]]> : tensor<3x3xf32>}, %arg1: tensor<3x1xf32> {regionfuzz.value = dense<[[5.250000e+00], [0.000000e+00], [-1.000000e+00]]> : tensor<3x1xf32>}) -> tensor<3x3xf32> {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg1, %arg1 : tensor<3x1xf32>, tensor<3x1xf32>) outs(%arg0 : tensor<3x3xf32>) -> tensor<3x3xf32>
    return %0 : tensor<3x3xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [0, 0, 2] matmul_inner_dims_order = [0, 1, 2] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1320396560
// id: "b104681707c2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 2 of 'linalg.matmul'"
// firstDifference.expected: "3185575636965688968"
// firstDifference.after: "argument 3 of 'linalg.generic'"
// firstDifference.actual: "65792"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f0(%arg0: tensor<4x8xi32> {regionfuzz.value = dense<[[256, 256, 2147483647, -2147483642, 256, 249397243, -2147483642, 0], [256, 9, -2, 8, -957670443, 3, 6, 255], [-1815937639, -2147483647, -2147483648, -2147483648, 3, -2051888187, 2110367059, -2147483647], [1, 287392520, -2, 3, -2, -2, 8, -258168612]]> : tensor<4x8xi32>}, %arg1: tensor<8x4xi32> {regionfuzz.value = dense<[[257, -1017403827, -2147483648, 9], [127, 134, 1164292104, 247167732], [129114309, 3, -2147483648, -2147483647], [-2147483647, 255, -2147483647, -1823713138], [2147483647, 7, -2147483647, -2], [2147483647, -2147483642, 3, 255], [-971834137, 256, 1, -451009322], [2, 2147483647, 2147483647, 0]]> : tensor<8x4xi32>}, %arg2: tensor<4x4xi64> {regionfuzz.value = dense<[[3185575636965623176, 9223372036854775807, 255, 4065750254024617169], [-2198644357077861412, 127, 4294967296, 1592772400580964013], [9223372036854775807, -9223372036854775807, 0, 7], [-9223372036854775802, -9223372036854775802, 7, -773865081674496963]]> : tensor<4x4xi64>}) -> tensor<4x4xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.matmul {regionfuzz.target} ins(%arg0, %arg1 : tensor<4x8xi32>, tensor<8x4xi32>) outs(%arg2 : tensor<4x4xi64>) -> tensor<4x4xi64>
    return %0 : tensor<4x4xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2724980695
// id: "708d91f282c3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.reduce'"
// firstDifference.expected: "7"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.reduce"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<[0, 2]> : tensor<2xi16>}, %arg1: tensor<?x2xi16> {regionfuzz.value = dense<[[31455, 9], [32767, 27335], [7, 9140], [18067, 6], [8, 7]]> : tensor<5x2xi16>}) -> tensor<2xi16> attributes {regionfuzz.environment = 7 : i64} {
    %reduced = linalg.reduce { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg1 : tensor<?x2xi16>) outs(%arg0 : tensor<2xi16>) dimensions = [0]  {regionfuzz.target}
    return %reduced : tensor<2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0] : (!transform.any_op) -> !transform.any_op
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
