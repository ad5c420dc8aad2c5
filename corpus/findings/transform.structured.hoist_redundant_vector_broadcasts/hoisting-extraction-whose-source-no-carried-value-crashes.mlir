// regionfuzz-fault: version=1
// fault: Hoisting an extraction whose source is no carried value crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=211980690
// id: "09377f790996"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: mlir::linalg::hoistRedundantVectorBroadcasts"
// function: "mlir::linalg::hoistRedundantVectorBroadcasts"
// source: "Hoisting.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.hoist_redundant_vector_broadcasts"
// signature.code: "mlir::linalg::hoistRedundantVectorBroadcasts"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x4xi8>) {
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg1 = %c0_i8 to %c2_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (vector<4x4xi8>)  : i8 {
      %1 = vector.extract %arg2[3] : vector<4xi8> from vector<4x4xi8>
      scf.yield %arg0 : vector<4x4xi8>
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
