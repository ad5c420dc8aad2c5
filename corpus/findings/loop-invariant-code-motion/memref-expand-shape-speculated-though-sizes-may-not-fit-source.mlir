// regionfuzz-fault: version=1
// fault: `memref.expand_shape` is speculated, though its sizes may not fit its source.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=619600051
// id: "776268ea8ac8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'memref.expand_shape'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%idx1, 2] : memref<?xindex> into memref<?x2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%idx1, 2] : memref<?xindex> into memref<?x2xindex>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.expand_shape'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["scf.for"]
// signature.conditions: ["a view","an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: index {regionfuzz.value = 0 : index}, %arg1: memref<?xindex> {regionfuzz.value = dense<0> : tensor<5xindex>}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    scf.for %arg2 = %idx0 to %arg0 step %idx1 {
      %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%idx1, 2] : memref<?xindex> into memref<?x2xindex>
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
