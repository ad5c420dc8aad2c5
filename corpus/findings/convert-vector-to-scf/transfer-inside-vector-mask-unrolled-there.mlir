// regionfuzz-fault: version=1
// fault: A transfer inside a `vector.mask` is unrolled there.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=2129367820
// id: "da05068fdfcd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf)"
// blame: "lowering_1_d::TransferOp1dConversion<mlir::vector::TransferReadOp>"
// function: "lowering_1_d::TransferOp1dConversion<mlir::vector::TransferReadOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_1_d::TransferOp1dConversion"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xi1>, %arg1: memref<?xi8, strided<[2], offset: 1>>) -> vector<2xi8> {
    %c0_i8 = arith.constant 0 : i8
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg0 { vector.transfer_read %arg1[%c0], %c0_i8 {in_bounds = [true]} : memref<?xi8, strided<[2], offset: 1>>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
    return %0 : vector<2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=3023738375
// id: "ed7cd7020fd3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors})"
// blame: "lowering_n_d::PrepareTransferReadConversion"
// function: "lowering_n_d::PrepareTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::PrepareTransferReadConversion"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1xi32>, %arg1: i32, %arg2: vector<2x1xi1>) -> vector<2x1xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, false]} : tensor<2x1xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=144810937
// id: "708c35f803e8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf)"
// blame: "lowering_n_d::PrepareTransferWriteConversion"
// function: "lowering_n_d::PrepareTransferWriteConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::PrepareTransferWriteConversion"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xf64>, %arg1: memref<2x?xf64, strided<[?, ?], offset: ?>>) {
    %cst = arith.constant dense<false> : vector<2x2xi1>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    vector.mask %cst { vector.transfer_write %arg0, %arg1[%c0, %c2] : vector<2x2xf64>, memref<2x?xf64, strided<[?, ?], offset: ?>> } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=1525509867
// id: "96b9fb71d3d4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})"
// blame: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// function: "lowering_n_d_unrolled::UnrollTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: index, %arg3: vector<2x1xi1>) -> vector<2x1xi32> {
    %c5 = arith.constant 5 : index
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c5, %arg2], %arg0 {in_bounds = [false, true]} : memref<2x2xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=3689957080
// id: "063c0ef8ecc5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})"
// blame: "lowering_n_d_unrolled::UnrollTransferWriteConversion"
// function: "getXferIndices<mlir::vector::TransferWriteOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferWriteConversion"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2x2xi32>, %arg1: vector<2x2x2xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : vector<2x2x2xi32>
    vector.mask %arg1 { vector.transfer_write %cst, %arg0[%c0, %c1, %c0] {in_bounds = [true, true, false]} : vector<2x2x2xi32>, memref<2x2x2xi32> } : vector<2x2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=953750145
// id: "9bf7d185c897"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf)"
// blame: "TransferWriteNonPermutationLowering"
// function: "extendVectorRank"
// source: "LowerVectorTransfer.cpp (MLIRVectorTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferWriteNonPermutationLowering"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
module {
  func.func @f0(%arg0: memref<1x2x1x2xi32>, %arg1: vector<2x2x2xi1>, %arg2: memref<2x2x?xi32, strided<[6, 2, 1]>>, %arg3: vector<2x2x2xi32>, %arg4: vector<1x2x2xi1>, %arg5: vector<1x2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    vector.mask %arg1 { vector.transfer_write %arg3, %arg2[%c0, %c0_0, %c0_1] {in_bounds = [false, false, true]} : vector<2x2x2xi32>, memref<2x2x?xi32, strided<[6, 2, 1]>> } : vector<2x2x2xi1>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    vector.transfer_write %arg5, %arg0[%c0_2, %c0_3, %c0_4, %c1], %arg4 {in_bounds = [true, false, true], permutation_map = #map} : vector<1x2x2xi32>, memref<1x2x1x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=1158557865
// id: "1ae0ba3ebb01"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf)"
// blame: "lowering_1_d::TransferOp1dConversion<mlir::vector::TransferReadOp>"
// function: "lowering_1_d::TransferOp1dConversion<mlir::vector::TransferReadOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_1_d::TransferOp1dConversion"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: vector<2xi1>, %arg2: memref<2xi32, strided<[2]>>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c0], %arg0 : memref<2xi32, strided<[2]>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3806043705
// id: "3686376431bd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: fold of 'affine.delinearize_index'"
// function: "mlir::affine::AffineDelinearizeIndexOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.delinearize_index'"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["affine.delinearize_index","vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2x1xi8>, %arg1: vector<2x2x2xi8>, %arg2: index, %arg3: index, %arg4: vector<2x2x2xi1>) -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.mask %arg4 { vector.transfer_write %arg1, %arg0[%arg2, %c1, %c0] {in_bounds = [true, true, false]} : vector<2x2x2xi8>, memref<2x2x1xi8> } : vector<2x2x2xi1>
    %0:2 = affine.delinearize_index %arg3 into (%c0) : index, index
    return %0#1 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3750954871
// id: "aab230076d95"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp>"
// function: "lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf64>, %arg1: memref<?x2xf64, strided<[16, 1]>>, %arg2: vector<2x1xi1>, %arg3: vector<1x2xi1>) -> (vector<1x2xf64>, vector<1x2xf64>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0x4170000010000000 : f64
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c0, %c0], %cst {in_bounds = [true, true]} : memref<?x2xf64, strided<[16, 1]>>, vector<1x2xf64> } : vector<1x2xi1> -> vector<1x2xf64>
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %cst_2 = arith.constant 5.000000e-01 : f64
    %1 = vector.transfer_read %arg0[%c0_0, %c0_1], %cst_2, %arg2 {in_bounds = [true, true], permutation_map = #map} : memref<2x2xf64>, vector<1x2xf64>
    return %1, %0 : vector<1x2xf64>, vector<1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=620528250
// id: "8f032807870d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::PrepareTransferReadConversion"
// function: "lowering_n_d::PrepareTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::PrepareTransferReadConversion"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<2x2xi1>, %arg1: memref<2x2xi32, strided<[5, 1], offset: 2>>, %arg2: vector<1xi1>, %arg3: memref<1xi32, strided<[2]>>, %arg4: i32) -> (vector<2x2xi32>, vector<1xi32>) {
    %c0 = arith.constant 0 : index
    %c-4_i32 = arith.constant -4 : i32
    %0 = vector.mask %arg2 { vector.transfer_read %arg3[%c0], %c-4_i32 {in_bounds = [true]} : memref<1xi32, strided<[2]>>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
    %1 = vector.mask %arg0 { vector.transfer_read %arg1[%c0, %c0], %arg4 {in_bounds = [true, true]} : memref<2x2xi32, strided<[5, 1], offset: 2>>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
    return %1, %0 : vector<2x2xi32>, vector<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2200508855
// id: "4d6ee98bc82b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::PrepareTransferWriteConversion"
// function: "lowering_n_d::PrepareTransferWriteConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::PrepareTransferWriteConversion"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<2xi16>, %arg1: vector<2x2xi16>, %arg2: vector<2xi1>, %arg3: memref<2xi16, strided<[2]>>, %arg4: memref<2x2xi16>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg0, %arg3[%c1] : vector<2xi16>, memref<2xi16, strided<[2]>> } : vector<2xi1>
    %cst = arith.constant dense<false> : vector<2x2xi1>
    vector.mask %cst { vector.transfer_write %arg1, %arg4[%c0, %c0] : vector<2x2xi16>, memref<2x2xi16> } : vector<2x2xi1>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1715587820
// id: "e9a27acdd1f6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d_unrolled::UnrollTransferWriteConversion"
// function: "getXferIndices<mlir::vector::TransferWriteOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferWriteConversion"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x1x1xf32>, %arg1: vector<1x1x1xi1>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : vector<1x1x1xf32>
    vector.mask %arg1 { vector.transfer_write %cst, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x1x1xf32>, memref<1x1x1xf32> } : vector<1x1x1xi1>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2337830
// id: "327c624120d0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.vector.transfer_to_scf"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: i8, %arg1: memref<1x2xi8>, %arg2: memref<2x2xi8>, %arg3: vector<[2]x2xi1>, %arg4: vector<1x2xi1>) -> (vector<2x[2]xi8>, vector<1x2xi8>) {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg4 { vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [false, true]} : memref<1x2xi8>, vector<1x2xi8> } : vector<1x2xi1> -> vector<1x2xi8>
    %1 = vector.transfer_read %arg2[%c0, %c0], %arg0, %arg3 {in_bounds = [false, true], permutation_map = #map} : memref<2x2xi8>, vector<2x[2]xi8>
    return %1, %0 : vector<2x[2]xi8>, vector<1x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=3657537776
// id: "492225685473"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})"
// blame: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// function: "lowering_n_d_unrolled::UnrollTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: vector<2x2xi1>, %arg2: vector<2xi1>, %arg3: memref<2xi32, strided<[2], offset: 1>>) -> (vector<2x2xi32>, vector<2xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg3[%c0_0], %c0_i32 : memref<2xi32, strided<[2], offset: 1>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    %1 = vector.mask %arg1 { vector.transfer_read %arg0[%c0, %c0], %c1_i32 : memref<2x2xi32>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
    return %1, %0 : vector<2x2xi32>, vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
