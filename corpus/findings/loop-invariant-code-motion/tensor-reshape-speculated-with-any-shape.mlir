// regionfuzz-fault: version=1
// fault: `tensor.reshape` is speculated with any shape.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=174743014
// id: "dd1483c854ee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'tensor.reshape'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%reshape = tensor.reshape %arg0(%cst) : (tensor<8xf64>, tensor<2xindex>) -> tensor<4x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%reshape = tensor.reshape %arg0(%cst) : (tensor<8xf64>, tensor<2xindex>) -> tensor<4x2xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.reshape'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["affine.for","tensor.reshape"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: tensor<8xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf64>}, %arg1: index {regionfuzz.value = 4 : index}) {
    %cst = arith.constant dense<1> : tensor<2xindex>
    affine.for %arg2 = #map(%arg1) to #map(%arg1) step 2 {
      %reshape = tensor.reshape %arg0(%cst) : (tensor<8xf64>, tensor<2xindex>) -> tensor<4x2xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
