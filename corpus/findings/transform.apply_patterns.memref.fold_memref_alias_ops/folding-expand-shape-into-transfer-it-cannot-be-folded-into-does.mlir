// regionfuzz-fault: version=1
// fault: Folding an `expand_shape` into a transfer that it cannot be folded into does not converge.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3744181044
// id: "ecabb4cffe2d"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.fold_memref_alias_ops"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.memref.fold_memref_alias_ops"
// signature.conditions: ["a view","another access"]
module {
  func.func @f1(%arg0: memref<4xi8>, %arg1: i8) -> vector<2x2xi8> {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 2] : memref<4xi8> into memref<2x2xi8>
    %0 = vector.transfer_read %expand_shape[%c0, %c0], %arg1 {in_bounds = [false, true]} : memref<2x2xi8>, vector<2x2xi8>
    return %0 : vector<2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.fold_memref_alias_ops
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1690765381
// id: "10815eb343ed"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.fold_memref_alias_ops: mlir::transform::applyTransformNamedSequence"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.memref.fold_memref_alias_ops"
// signature.code: "mlir::transform::applyTransformNamedSequence"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f3(%arg0: memref<1xi8>) -> vector<1x1xi8> {
    %c0 = arith.constant 0 : index
    %c1_i8 = arith.constant 1 : i8
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 1] : memref<1xi8> into memref<1x1xi8>
    %0 = vector.transfer_read %expand_shape[%c0, %c0], %c1_i8 {in_bounds = [true, true]} : memref<1x1xi8>, vector<1x1xi8>
    return %0 : vector<1x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.fold_memref_alias_ops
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
