// regionfuzz-fault: version=1
// fault: Splitting a transfer on a tensor, or of a lower rank than its source, crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4255352643
// id: "4cd8a7812857"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "mlir::MemRefLayoutAttrInterface::getStridesAndOffset"
// source: "BuiltinAttributeInterfaces.cpp (MLIRIR)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter: mlir::MemRefLayoutAttrInterface::getStridesAndOffset"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<3x1xi8>, %arg1: i8) -> vector<3x2xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, false]} : tensor<3x1xi8>, vector<3x2xi8>
    return %0 : vector<3x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4198786721
// id: "d9c086ad1611"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "mlir::vector::splitFullAndPartialTransfer"
// source: "VectorTransferSplitRewritePatterns.cpp (MLIRVectorTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter: mlir::vector::splitFullAndPartialTransfer"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a nested region"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<1xi32>, %arg1: vector<2xi1>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %c2_i32 : memref<1xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3256519436
// id: "e201c2cc6051"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "mlir::MemRefLayoutAttrInterface::getStridesAndOffset"
// source: "BuiltinAttributeInterfaces.cpp (MLIRIR)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter: mlir::MemRefLayoutAttrInterface::getStridesAndOffset"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["arith.addi","memref.load","memref.store","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi64>, %arg1: memref<4xindex>, %arg2: index, %arg3: i64, %arg4: index) -> vector<1xi64> {
    %c0 = arith.constant 0 : index
    %c18014398509481983 = arith.constant 18014398509481983 : index
    %extracted_slice = tensor.extract_slice %arg0[0] [%arg4] [1] : tensor<1xi64> to tensor<?xi64>
    %0 = vector.transfer_read %extracted_slice[%c0], %arg3 : tensor<?xi64>, vector<1xi64>
    %1 = arith.addi %arg2, %c18014398509481983 overflow<nsw> : index
    %2 = memref.load %arg1[%c0] : memref<4xindex>
    %3 = arith.addi %2, %1 : index
    memref.store %3, %arg1[%c0] : memref<4xindex>
    return %0 : vector<1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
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
