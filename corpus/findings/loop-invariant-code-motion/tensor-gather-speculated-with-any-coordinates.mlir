// regionfuzz-fault: version=1
// fault: `tensor.gather` is speculated with any coordinates.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1339367331
// id: "b49c8c95fc39"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'tensor.gather'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%gather = tensor.gather %arg1[%arg0] gather_dims([0]) : (tensor<2x2xf16>, tensor<1xindex>) -> tensor<2xf16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%gather = tensor.gather %arg1[%arg0] gather_dims([0]) : (tensor<2x2xf16>, tensor<1xindex>) -> tensor<2xf16>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.gather'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["scf.for","tensor.gather"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<1xindex> {regionfuzz.value = dense<9223372036854775807> : tensor<1xindex>}, %arg1: tensor<2x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c0 to %c0 step %c1 {
      %gather = tensor.gather %arg1[%arg0] gather_dims([0]) : (tensor<2x2xf16>, tensor<1xindex>) -> tensor<2xf16>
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
