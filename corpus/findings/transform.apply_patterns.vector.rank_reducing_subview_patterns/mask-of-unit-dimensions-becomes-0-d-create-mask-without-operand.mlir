// regionfuzz-fault: version=1
// fault: A mask of unit dimensions becomes a 0-D `create_mask` without an operand.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2172158754
// id: "13291ec57a7a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rank_reducing_subview_patterns: TransferReadDropUnitDimsPattern"
// function: "createMaskDropNonScalableUnitDims"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferReadDropUnitDimsPattern"
// signature.symptom: "must specify exactly one operand for _-D create_mask"
// signature.context: ["vector.create_mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<1xi32>, %arg1: i32) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<1xi1>
    %1 = vector.transfer_read %arg0[%c0], %arg1, %0 {in_bounds = [true]} : memref<1xi32>, vector<1xi32>
    return %1 : vector<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rank_reducing_subview_patterns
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4203207183
// id: "7d0ad5712c39"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.rank_reducing_subview_patterns: TransferWriteDropUnitDimsPattern"
// function: "createMaskDropNonScalableUnitDims"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferWriteDropUnitDimsPattern"
// signature.symptom: "must specify exactly one operand for _-D create_mask"
// signature.context: ["vector.create_mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1xi32>, %arg1: vector<1xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<1xi1>
    vector.transfer_write %arg1, %arg0[%c0], %0 {in_bounds = [true]} : vector<1xi32>, memref<1xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rank_reducing_subview_patterns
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
