// regionfuzz-fault: version=1
// fault: A pad with a dynamic source and low padding is vectorized to a write that claims to be in bounds.
// upstream: 142107

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=62156441
// id: "dc574a2158cc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%padded = tensor.pad %arg1 low[%arg2, %c1] high[0, %c0] {...} : tensor<?x2xi8> to tensor<6x3xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%4 = vector.transfer_write %3, %2[%arg2, %c1] {in_bounds = [true, true]} : vector<6x2xi8>, tensor<6x3xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["tensor.pad"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: tensor<?x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: index {regionfuzz.value = 4 : index}) -> tensor<6x3xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg1 low[%arg2, %c1] high[0, %c0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i8
    } : tensor<?x2xi8> to tensor<6x3xi8>
    return %padded : tensor<6x3xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_padding} : (!transform.any_op) -> !transform.any_op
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
