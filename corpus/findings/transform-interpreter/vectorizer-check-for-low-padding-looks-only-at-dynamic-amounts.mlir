// regionfuzz-fault: version=1
// fault: The vectorizer's check for low padding looks only at dynamic amounts, so a static low pad is moved to the high end.
// upstream: 175869
// regressions: structured/vectorize-pad-ignores-static-low-padding

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "e71526c1b938"
// aliases: ["de4d89ee63d8"]
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%padded = tensor.pad %arg0 low[2] high[0] {...} : tensor<3xi32> to tensor<5xi32>`"
// firstDifference.expected: "-1 in element 0"
// firstDifference.after: "`%3 = vector.transfer_write %1, %2[%c0_0] {in_bounds = [true]} : vector<5xi32>, tensor<5xi32>`"
// firstDifference.actual: "0 in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["tensor.pad"]
module {
  func.func @f(%arg0: tensor<3xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}) -> tensor<5xi32> {
    %c-1_i32 = arith.constant -1 : i32
    %padded = tensor.pad %arg0 low[2] high[0] {
    ^bb0(%arg1: index):
      tensor.yield %c-1_i32 : i32
    } : tensor<3xi32> to tensor<5xi32>
    return %padded : tensor<5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [5] : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1964597830
// id: "0f12fe6f78b1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%padded = tensor.pad %collapsed low[1] high[1] {...} {regionfuzz.target} : tensor<?xi32> to tensor<62xi32>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%3 = vector.transfer_write %1, %2[%c0_1] {in_bounds = [true]} : vector<62xi32>, tensor<62xi32>`"
// firstDifference.actual: "0 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["tensor.collapse_shape","tensor.pad"]
module {
  func.func @f0(%arg0: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<3x5x4xi32>}) -> tensor<62xi32> {
    %c1_i32 = arith.constant 1 : i32
    %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<?x?x?xi32> into tensor<?xi32>
    %padded = tensor.pad %collapsed low[1] high[1] {
    ^bb0(%arg1: index):
      tensor.yield %c1_i32 : i32
    } {regionfuzz.target} : tensor<?xi32> to tensor<62xi32>
    return %padded : tensor<62xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [62] : !transform.any_op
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
