// regionfuzz-fault: version=1
// fault: The unit dimensions of a masked transfer are dropped inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3769799343
// id: "ba6e67521da2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops: DropInnerMostUnitDimsTransferWrite"
// function: "DropInnerMostUnitDimsTransferWrite::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropInnerMostUnitDimsTransferWrite"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1x1xi32>, %arg1: vector<2x1x1xi32>, %arg2: vector<2x1x1xi1>, %arg3: index) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3, %c0, %c0] {in_bounds = [false, false, true]} : vector<2x1x1xi32>, memref<2x1x1xi32> } : vector<2x1x1xi1>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2092932588
// id: "0da6266c78db"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops: DropInnerMostUnitDimsTransferRead"
// function: "DropInnerMostUnitDimsTransferRead::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropInnerMostUnitDimsTransferRead"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x1xi32>, %arg1: vector<1x1xi1>) -> vector<1x1xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0, %c0], %c1_i32 {in_bounds = [true, true]} : memref<1x1xi32>, vector<1x1xi32> } : vector<1x1xi1> -> vector<1x1xi32>
    return %0 : vector<1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops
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
