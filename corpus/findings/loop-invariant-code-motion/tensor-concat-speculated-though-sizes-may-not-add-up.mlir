// regionfuzz-fault: version=1
// fault: `tensor.concat` is speculated, though its sizes may not add up.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=788993419
// id: "408a39694b84"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'tensor.concat'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%concat = tensor.concat dim(0) %arg1, %arg0 : (tensor<?xi8>, tensor<2xi8>) -> tensor<2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%concat = tensor.concat dim(0) %arg1, %arg0 : (tensor<?xi8>, tensor<2xi8>) -> tensor<2xi8>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.concat'"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.concat"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<6xi8>}, %arg2: index {regionfuzz.value = -1 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      %concat = tensor.concat dim(0) %arg1, %arg0 : (tensor<?xi8>, tensor<2xi8>) -> tensor<2xi8>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
