// regionfuzz-fault: version=1
// fault: `tensor.expand_shape` is speculated, though its sizes do not fit its type.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3602513039
// id: "e67850aa7ce0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'tensor.expand_shape'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%expanded = tensor.expand_shape %arg0 [[0, 1], [2, 3], [4]] output_shape [-1, 1, 1, 2, 1] : tensor<2x2x1xi8> into tensor<2x1x1x2x1xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expanded = tensor.expand_shape %arg0 [[0, 1], [2, 3], [4]] output_shape [-1, 1, 1, 2, 1] : tensor<2x2x1xi8> into tensor<2x1x1x2x1xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.expand_shape'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for","tensor.expand_shape"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1xi8> {regionfuzz.value = dense<0> : tensor<2x2x1xi8>}, %arg1: i32 {regionfuzz.value = -2 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0_i32 to %arg1 step %c1_i32  : i32 {
      %expanded = tensor.expand_shape %arg0 [[0, 1], [2, 3], [4]] output_shape [-1, 1, 1, 2, 1] : tensor<2x2x1xi8> into tensor<2x1x1x2x1xi8>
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
