// regionfuzz-fault: version=1
// fault: The extension of a 0-D vector crashes the pattern.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1348425078
// id: "109303d375a3"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rewrite_narrow_types: RewriteAlignedSubByteIntExt<mlir::arith::ExtUIOp, false>"
// function: "mlir::transform::ApplyPatternsOp::applyToOne"
// source: "TransformOps.cpp (MLIRTransformDialect)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteAlignedSubByteIntExt: mlir::transform::ApplyPatternsOp::applyToOne"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["arith.extui"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<i4>) -> vector<i16> {
    %0 = arith.extui %arg0 : vector<i4> to vector<i16>
    return %0 : vector<i16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_gather
      } : !transform.any_op
      %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %1 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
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
