// regionfuzz-fault: version=1
// fault: A slice with strides or dropped dimensions is vectorized as a plain one.
// upstream: 221293

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2404558082
// id: "fc29a0f45a04"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg0 into %arg1[0, %c0, 0, 0] [1, 1, 2, 1] [1, 1, 2, 1] : tensor<2xi8> into tensor<1x1x3x1xi8>`"
// firstDifference.expected: "0 in element 2"
// firstDifference.after: "`%1 = vector.transfer_write %0, %arg1[%c0, %c0, %c0, %c0] : vector<2xi8>, tensor<1x1x3x1xi8>`"
// firstDifference.actual: "3 in element 2"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["tensor.insert_slice"]
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<1x1x3x1xi8> {regionfuzz.value = dense<[[[[1], [2], [3]]]]> : tensor<1x1x3x1xi8>}) -> tensor<1x1x3x1xi8> {
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, %c0, 0, 0] [1, 1, 2, 1] [1, 1, 2, 1] : tensor<2xi8> into tensor<1x1x3x1xi8>
    return %inserted_slice : tensor<1x1x3x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=188103122
// id: "ffcfff557e8f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg0 into %arg1[0, %c0, 1] [3, 2, 2] [1, 2, 1] : tensor<3x2x2xf64> into tensor<3x3x3xf64>`"
// firstDifference.expected: "5 in element 4"
// firstDifference.after: "`%1 = vector.transfer_write %0, %arg1[%c0, %c0, %c1] {in_bounds = [true, true, true]} : vector<3x2x2xf64>, tensor<3x3x3xf64>`"
// firstDifference.actual: "3 in element 4"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["tensor.insert_slice"]
module {
  func.func @f0(%arg0: tensor<3x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]> : tensor<3x2x2xf64>}, %arg1: tensor<3x3x3xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>}) -> tensor<3x3x3xf64> {
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, %c0, 1] [3, 2, 2] [1, 2, 1] : tensor<3x2x2xf64> into tensor<3x3x3xf64>
    return %inserted_slice : tensor<3x3x3xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
