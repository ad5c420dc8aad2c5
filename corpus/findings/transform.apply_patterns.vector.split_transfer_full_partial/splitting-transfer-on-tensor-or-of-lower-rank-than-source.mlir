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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1520259070
// id: "aef2d5026f9d"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "VectorTransferFullPartialRewriter"
// source: "VectorTransferSplitRewritePatterns.cpp (MLIRVectorTransforms)"
// ops: 44
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.andi","arith.maxsi","arith.minsi","vector.extract","vector.insert","vector.transfer_read"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0, d1)>
module {
  func.func @f0(%arg0: memref<5xf64>, %arg1: index, %arg2: memref<5x4x4xf64>, %arg3: tensor<3x3xf64>, %arg4: memref<4xi32>, %arg5: memref<5x5xf64>, %arg6: i16, %arg7: tensor<?x?xf64>) -> (i16, vector<6x2x3xf64>, vector<5xi32>, vector<3x3xf64>, vector<4x2x2xf64>) {
    %c5 = arith.constant 5 : index
    %0 = arith.minsi %arg1, %c5 : index
    %1 = arith.maxsi %0, %c5 : index
    %c3 = arith.constant 3 : index
    %2 = arith.minsi %arg1, %c3 : index
    %3 = arith.maxsi %2, %c3 : index
    %c4 = arith.constant 4 : index
    %4 = arith.minsi %arg1, %c4 : index
    %5 = arith.maxsi %4, %c4 : index
    %subview = memref.subview %arg0[1] [4] [1] : memref<5xf64> to memref<4xf64, strided<[1], offset: 1>>
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+30 : f64
    %6 = vector.transfer_read %subview[%c0], %cst {in_bounds = [true]} : memref<4xf64, strided<[1], offset: 1>>, vector<4xf64>
    %7 = vector.extract %6[2] : f64 from vector<4xf64>
    %subview_0 = memref.subview %arg2[0, 1, 0] [%1, %3, %5] [1, 1, 1] : memref<5x4x4xf64> to memref<?x?x?xf64, strided<[16, 4, 1], offset: 4>>
    %c3_1 = arith.constant 3 : index
    %8 = arith.andi %arg1, %c3_1 : index
    %c1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %9 = vector.transfer_read %subview_0[%8, %c1, %c0_2], %7 {in_bounds = [false, true, false], permutation_map = #map} : memref<?x?x?xf64, strided<[16, 4, 1], offset: 4>>, vector<4x2x2xf64>
    %10 = vector.insert %7, %9 [0, 0, 0] : f64 into vector<4x2x2xf64>
    %11 = vector.insert %7, %10 [0, 1, 1] : f64 into vector<4x2x2xf64>
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %cst_5 = arith.constant 1.000000e+00 : f64
    %12 = vector.transfer_read %arg7[%c0_3, %c0_4], %cst_5 {in_bounds = [false, true]} : tensor<?x?xf64>, vector<3x3xf64>
    %c4_6 = arith.constant 4 : index
    %subview_7 = memref.subview %arg4[0] [%c4_6] [1] : memref<4xi32> to memref<?xi32, strided<[1]>>
    %c0_8 = arith.constant 0 : index
    %c513464624_i32 = arith.constant 513464624 : i32
    %13 = vector.transfer_read %subview_7[%c0_8], %c513464624_i32 : memref<?xi32, strided<[1]>>, vector<5xi32>
    %subview_9 = memref.subview %arg5[0, 2] [%1, %3] [1, 1] : memref<5x5xf64> to memref<?x?xf64, strided<[5, 1], offset: 2>>
    %c1_10 = arith.constant 1 : index
    %c0_11 = arith.constant 0 : index
    %cst_12 = arith.constant 3.000000e+00 : f64
    %14 = vector.transfer_read %subview_9[%c1_10, %c0_11], %cst_12 {in_bounds = [false, true, false], permutation_map = #map1} : memref<?x?xf64, strided<[5, 1], offset: 2>>, vector<6x2x3xf64>
    return %arg6, %14, %13, %12, %11 : i16, vector<6x2x3xf64>, vector<5xi32>, vector<3x3xf64>, vector<4x2x2xf64>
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1016011225
// id: "9f441a42c519"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "mlir::vector::splitFullAndPartialTransfer"
// source: "VectorTransferSplitRewritePatterns.cpp (MLIRVectorTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["arith.minnumf","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0() -> tensor<1x2xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>
    %cst_0 = arith.constant -1.000000e+00 : f64
    %0 = vector.transfer_read %cst[%c0, %c0], %cst_0 : tensor<1x2xf64>, vector<3xf64>
    %1 = arith.minnumf %0, %0 : vector<3xf64>
    %2 = vector.transfer_write %1, %cst[%c0, %c0] : vector<3xf64>, tensor<1x2xf64>
    return %2 : tensor<1x2xf64>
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
