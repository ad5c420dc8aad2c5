// regionfuzz-fault: version=1
// fault: The mask of a transfer is made for the last dimension, though its map reads another.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2195636975
// id: "7201bd1fe3d3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// firstDifference.before: "`%0 = vector.transfer_read %cst[%c2, %c5], %arg0 {permutation_map = affine_map<(d0, d1) -> (d0)>} : tensor<2x7xf64>, vector<2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = vector.transfer_read %cst[%c2, %c5], %arg0 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : tensor<2x7xf64>, vector<2xf64>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_read"]
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 5.250000e+00 : f64}) -> vector<2xf64> {
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01]]> : tensor<2x7xf64>
    %0 = vector.transfer_read %cst[%c2, %c5], %arg0 {permutation_map = #map} : tensor<2x7xf64>, vector<2xf64>
    return %0 : vector<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4013490833
// id: "cea57911f96d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.materialize_masks: MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// firstDifference.before: "`%0 = vector.transfer_read %arg2[%c5, %arg1], %arg0 {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<?x?xi16, strided<[9, 1], offset: 1>>, vector<2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%4 = vector.transfer_read %arg2[%c5, %arg1], %arg0, %3 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<?x?xi16, strided<[9, 1], of`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 0 : i16}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: memref<?x?xi16, strided<[9, 1], offset: 1>> {regionfuzz.value = dense<0> : tensor<2x2xi16>}) -> vector<2xi16> {
    %c5 = arith.constant 5 : index
    %0 = vector.transfer_read %arg2[%c5, %arg1], %arg0 {permutation_map = #map} : memref<?x?xi16, strided<[9, 1], offset: 1>>, vector<2xi16>
    return %0 : vector<2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2712462564
// id: "621527f72780"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "MaterializeTransferMask<mlir::vector::TransferWriteOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg3[%arg2, %arg0] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xf64>, tensor<?x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%7 = vector.transfer_write %arg1, %arg3[%arg2, %arg0], %6 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xf64>, tensor<?x2xf64>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_write"]
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: vector<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: tensor<?x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<?x2xf64> {
    %0 = vector.transfer_write %arg1, %arg3[%arg2, %arg0] {permutation_map = #map} : vector<2xf64>, tensor<?x2xf64>
    return %0 : tensor<?x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2953297592
// id: "9fbb0b1aa949"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "MaterializeTransferMask<mlir::vector::TransferWriteOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// firstDifference.before: "`vector.transfer_write %arg2, %arg0[%arg1, %c0] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xi32>, memref<7x1xi32>`"
// firstDifference.expected: "2 in element 6"
// firstDifference.after: "`vector.transfer_write %arg2, %arg0[%arg1, %c0], %cst {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xi32>, memref<7x1xi32>`"
// firstDifference.actual: "0 in element 6"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: memref<7x1xi32> {regionfuzz.value = dense<0> : tensor<7x1xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%arg1, %c0] {permutation_map = #map} : vector<2xi32>, memref<7x1xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
