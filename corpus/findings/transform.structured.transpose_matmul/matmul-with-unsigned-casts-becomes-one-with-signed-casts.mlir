// regionfuzz-fault: version=1
// fault: A matmul with unsigned casts becomes one with signed casts.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3308817036
// id: "505869539fe3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.transpose_matmul"
// function: "mlir::linalg::transposeMatmul"
// source: "TransposeMatmul.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xf64>)`"
// firstDifference.expected: "245034038917 in element 0"
// firstDifference.after: "`%1 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0,`"
// firstDifference.actual: "227854169733 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.transpose_matmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[4, 128], [-1135757388, -1006894219]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<[[-2147483647, -422151036], [1847219565, 0]]> : tensor<2x2xi32>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 0x4170000010000000], [1.750000e+00, 5.500000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0<rhs> : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2039677535
// id: "790724aa29c7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.transpose_matmul"
// function: "mlir::linalg::transposeBatchMatmul"
// source: "TransposeMatmul.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<1x2x2xi8>, tensor<1x2x1xi8>) outs(%arg2 : tensor<1`"
// firstDifference.expected: "3310 in element 0"
// firstDifference.after: "`%1 = linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3`"
// firstDifference.actual: "-18 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.transpose_matmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f6(%arg0: tensor<1x2x2xi8> {regionfuzz.value = dense<[[[-2, -1], [26, 7]]]> : tensor<1x2x2xi8>}, %arg1: tensor<1x2x1xi8> {regionfuzz.value = dense<[[[9], [4]]]> : tensor<1x2x1xi8>}, %arg2: tensor<1x2x1xf32> {regionfuzz.value = dense<[[[4.000000e+00], [2.500000e+00]]]> : tensor<1x2x1xf32>}) -> tensor<1x2x1xf32> attributes {regionfuzz.environment = 4 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<1x2x2xi8>, tensor<1x2x1xi8>) outs(%arg2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2039677535
// id: "8e4f0bf14b03"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.transpose_matmul"
// function: "mlir::linalg::transposeBatchMatmul"
// source: "TransposeMatmul.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<1x2x2xi8>, tensor<1x2x1xi8>) outs(%arg2 : tensor<1`"
// firstDifference.expected: "258 in element 0"
// firstDifference.after: "`%1 = linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3`"
// firstDifference.actual: "-254 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.transpose_matmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a large number"]
module {
  func.func @f6(%arg0: tensor<1x2x2xi8> {regionfuzz.value = dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi8>}, %arg1: tensor<1x2x1xi8> {regionfuzz.value = dense<[[[1], [-128]]]> : tensor<1x2x1xi8>}, %arg2: tensor<1x2x1xf32> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]]]> : tensor<1x2x1xf32>}) -> tensor<1x2x1xf32> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<1x2x2xi8>, tensor<1x2x1xi8>) outs(%arg2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0 : (!transform.any_op) -> !transform.any_op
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
