// regionfuzz-fault: version=1
// fault: The mask of a transposing transfer is unpacked along the vector's first dimension, and not the source's.
// upstream: 144889

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1147507188
// id: "53c92d4a81e6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::TransferOpConversion<mlir::vector::TransferWriteOp>"
// function: "lowering_n_d::TransferOpConversion<mlir::vector::TransferWriteOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
module {
  func.func @f1(%arg0: memref<2x2x2xi32>, %arg1: vector<1x2x2xi32>, %arg2: vector<2x2x1xi1>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0, %c0], %arg2 {in_bounds = [true, false, false], permutation_map = #map} : vector<1x2x2xi32>, memref<2x2x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf max_transfer_rank = 2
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=731644536
// id: "165ab2b14e93"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d_unrolled::UnrollTransferReadConversion"
// function: "lowering_n_d_unrolled::UnrollTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// signature.symptom: "expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension or poison _"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: f64, %arg1: memref<?x?x2xf64, strided<[28, 7, 1], offset: 7>>, %arg2: vector<1x2x3xi1>) -> vector<1x3x2xf64> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = vector.transfer_read %arg1[%c0, %c0, %c3], %arg0, %arg2 {in_bounds = [true, false, false], permutation_map = #map} : memref<?x?x2xf64, strided<[28, 7, 1], offset: 7>>, vector<1x3x2xf64>
    return %0 : vector<1x3x2xf64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1207410536
// id: "643dcd57402a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d_unrolled::UnrollTransferReadConversion"
// function: "generateInBoundsCheck<mlir::vector::TransferReadOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0, %c1], %arg1, %cst {in_bounds = [false, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : memref<2x2xf32>, vector`"
// firstDifference.expected: "4 in element 1"
// firstDifference.after: "`%2 = scf.if %false -> (vector<2x2xf32>) {...} else {...}`"
// firstDifference.actual: "5 in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: f32 {regionfuzz.value = 5.000000e+00 : f32}) -> vector<2x2xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[true, false], [true, false]]> : vector<2x2xi1>
    %0 = vector.transfer_read %arg0[%c0, %c1], %arg1, %cst {in_bounds = [false, true], permutation_map = #map} : memref<2x2xf32>, vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1128482879
// id: "14d3661fbb1c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::TransferOpConversion<mlir::vector::TransferWriteOp>"
// function: "generateInBoundsCheck<mlir::vector::TransferWriteOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`vector.transfer_write %arg1, %arg0[%c0_0, %c0, %c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%5 = memref.load %3[%arg3, %arg4] : memref<2x3xvector<2xi1>>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>
module {
  func.func @f0(%arg0: memref<2x3x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x3x2x2xi16>}, %arg1: vector<3x2x2xi16> {regionfuzz.value = dense<0> : tensor<3x2x2xi16>}, %arg2: vector<2x3x2xi1> {regionfuzz.value = dense<false> : tensor<2x3x2xi1>}) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0_0, %c0, %c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = #map} : vector<3x2x2xi16>, memref<2x3x2x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=503466961
// id: "da98ca868482"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d_unrolled::UnrollTransferWriteConversion"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferWriteConversion"
// signature.symptom: "expected position attribute #_ to be a non-negative integer smaller than the corresponding vector dimension or poison _"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f4(%arg0: memref<2x2xf64>, %arg1: index, %arg2: vector<1x2xi1>, %arg3: vector<2x1xf64>) {
    %idx0 = index.constant 0
    vector.transfer_write %arg3, %arg0[%idx0, %arg1], %arg2 {permutation_map = #map} : vector<2x1xf64>, memref<2x2xf64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=949424078
// id: "07d758ca4c6d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d_unrolled::UnrollTransferWriteConversion"
// function: "getXferIndices<mlir::vector::TransferWriteOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`vector.transfer_write %arg2, %arg1[%c3, %c0], %arg0 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<2x2xi32>, memref<?x`"
// firstDifference.expected: "54556112 in element 7"
// firstDifference.after: "`memref.store %9, %arg1[%4, %c0] : memref<?x?xi32, strided<[2, 1], offset: 2>>`"
// firstDifference.actual: "-1195447568 in element 7"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferWriteConversion"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<2x2xi1> {regionfuzz.value = dense<[[true, true], [false, false]]> : tensor<2x2xi1>}, %arg1: memref<?x?xi32, strided<[2, 1], offset: 2>> {regionfuzz.layout = strided<[2, 1], offset: 2>, regionfuzz.value = dense<[[1627372498, 1305853708], [9, 6], [7, -1], [7, -1195447568], [6, -2147483642]]> : tensor<5x2xi32>}, %arg2: vector<2x2xi32> {regionfuzz.value = dense<[[127, 854994258], [54556112, -2147483648]]> : tensor<2x2xi32>}) attributes {regionfuzz.environment = 9 : i64} {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    vector.transfer_write %arg2, %arg1[%c3, %c0], %arg0 {in_bounds = [true, false], permutation_map = #map} : vector<2x2xi32>, memref<?x?xi32, strided<[2, 1], offset: 2>>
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=2921018223
// id: "396c52ca8ea3"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{target-rank=2})"
// blame: "mlir::DiagnosticArgument::print"
// function: "mlir::DiagnosticArgument::print"
// source: "Diagnostics.cpp (MLIRIR)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::DiagnosticArgument::print"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::verify"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
module {
  func.func @f0(%arg0: vector<2x2x[1]xi32>, %arg1: memref<2x1x1x2xi32>, %arg2: vector<2x[1]x2xi1>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0_0, %c0_1, %c0_2], %arg2 {permutation_map = #map} : vector<2x2x[1]xi32>, memref<2x1x1x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1383183802
// id: "7941af436ac3"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp>"
// function: "mlir::transform::ApplyPatternsOp::applyToOne"
// source: "TransformOps.cpp (MLIRTransformDialect)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion: mlir::transform::ApplyPatternsOp::applyToOne"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>
module {
  func.func @f0(%arg0: i32, %arg1: vector<[1]x2x2xi1>, %arg2: memref<?x?x?x?xi32, strided<[72, 24, 3, 1], offset: 2>>) -> vector<2x2x[1]xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_read %arg2[%c0, %c0, %c1, %c0], %arg0, %arg1 {in_bounds = [true, true, false], permutation_map = #map} : memref<?x?x?x?xi32, strided<[72, 24, 3, 1], offset: 2>>, vector<2x2x[1]xi32>
    return %0 : vector<2x2x[1]xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1151452518
// id: "e9622302e50e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d_unrolled::UnrollTransferWriteConversion"
// function: "getXferIndices<mlir::vector::TransferWriteOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferWriteConversion"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module {
  func.func @f0(%arg0: vector<2x[2]x4xi16>, %arg1: memref<2x4x2xi16>, %arg2: index, %arg3: vector<4x2x[2]xi1>) {
    %c1 = arith.constant 1 : index
    vector.transfer_write %arg0, %arg1[%arg2, %c1, %c1], %arg3 {in_bounds = [true, false, false], permutation_map = #map} : vector<2x[2]x4xi16>, memref<2x4x2xi16>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2446104411
// id: "ee552d1acb68"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_n_d::PrepareTransferWriteConversion"
// function: "lowering_n_d::PrepareTransferWriteConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::PrepareTransferWriteConversion"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module {
  func.func @f0(%arg0: i32, %arg1: memref<2x3x2xi32>, %arg2: memref<1x1x2x1xi32>, %arg3: vector<1x2x1xi1>, %arg4: vector<1x2x1xi32>, %arg5: vector<2x3x2xi1>) -> vector<3x2x2xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0_0, %c0_1], %arg0, %arg5 {in_bounds = [false, true, true], permutation_map = #map} : memref<2x3x2xi32>, vector<3x2x2xi32>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_4 = arith.constant 0 : index
    vector.mask %arg3 { vector.transfer_write %arg4, %arg2[%c0_2, %c0_3, %c1, %c0_4] {in_bounds = [true, true, true]} : vector<1x2x1xi32>, memref<1x1x2x1xi32> } : vector<1x2x1xi1>
    return %0 : vector<3x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf max_transfer_rank = 2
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=3866321555
// id: "0f1352e72942"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{target-rank=2})"
// blame: "lowering_n_d::PrepareTransferReadConversion"
// function: "lowering_n_d::PrepareTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::PrepareTransferReadConversion"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d3, d0, d1)>
module {
  func.func @f0(%arg0: memref<2x2x2x2xi32>, %arg1: i32, %arg2: memref<2x2x2xi32>, %arg3: vector<3x1x2xi1>, %arg4: index) -> (vector<3x1x2xi32>, vector<3x3x2xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<false> : vector<3x2x3xi1>
    %0 = vector.transfer_read %arg0[%c1, %c0, %arg4, %arg4], %arg1, %cst {in_bounds = [false, false, true], permutation_map = #map} : memref<2x2x2x2xi32>, vector<3x3x2xi32>
    %1 = vector.mask %arg3 { vector.transfer_read %arg2[%c1, %c2, %c0], %c-1_i32 {in_bounds = [false, true, true]} : memref<2x2x2xi32>, vector<3x1x2xi32> } : vector<3x1x2xi1> -> vector<3x1x2xi32>
    return %1, %0 : vector<3x1x2xi32>, vector<3x3x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=4288830229
// id: "379020383d91"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=2 full-unroll=true})"
// blame: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// function: "lowering_n_d_unrolled::UnrollTransferReadConversion::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d_unrolled::UnrollTransferReadConversion"
// signature.symptom: "inferred mask type _ and mask operand type _ do not match"
// signature.context: ["vector.transfer_read"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d1, d3, d0)>
module {
  func.func @f0(%arg0: tensor<?x?x?x?xi16>, %arg1: vector<4x2x4xi1>) -> vector<2x4x4xi16> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-2_i16 = arith.constant -2 : i16
    %0 = vector.transfer_read %arg0[%c0, %c0_0, %c0_1, %c1], %c-2_i16, %arg1 {permutation_map = #map} : tensor<?x?x?x?xi16>, vector<2x4x4xi16>
    return %0 : vector<2x4x4xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=2 full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=1469427350
// id: "56f699fcab50"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors})"
// blame: "mlir::AsmState::AsmState"
// function: "mlir::AsmState::AsmState"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::AsmState::AsmState"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::verify"
// signature.context: ["option lower-tensors","vector.transfer_write"]
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
module {
  func.func @f0(%arg0: i32, %arg1: memref<?x2x?xi32, strided<[16, 4, 1], offset: 32>>, %arg2: vector<2x2x[1]xi1>, %arg3: tensor<?x?x?x?xi32>, %arg4: index) -> tensor<?x?x?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%arg4, %arg4, %arg4], %arg0 : memref<?x2x?xi32, strided<[16, 4, 1], offset: 32>>, vector<2x2x[1]xi32>
    %1 = vector.transfer_write %0, %arg3[%c0, %c0, %c0, %c0], %arg2 {in_bounds = [false, true, true], permutation_map = #map} : vector<2x2x[1]xi32>, tensor<?x?x?x?xi32>
    return %1 : tensor<?x?x?x?xi32>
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=965011070
// id: "6e2f098d0001"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf)"
// function: "ConvertVectorToSCFPass::runOnOperation"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c1, %c0, %c0_0], %c-1_i32, %arg1 {permutation_map = affine_map<(d0, d1, d2) -> (d2, d0)>} : memref<2x2x2xi32>, vector<2x[2]xi32`"
// firstDifference.expected: "-1 in element 0"
// firstDifference.after: "`%1 = memref.load %alloca[] : memref<vector<2x[2]xi32>>`"
// firstDifference.actual: "0 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-scf"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: memref<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: vector<[2]x2xi1> {regionfuzz.value = dense<false> : tensor<2x2xi1>}) -> vector<2x[2]xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    %0 = vector.transfer_read %arg0[%c1, %c0, %c0_0], %c-1_i32, %arg1 {permutation_map = #map} : memref<2x2x2xi32>, vector<2x[2]xi32>
    return %0 : vector<2x[2]xi32>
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=56687392
// id: "68a0cd72b7a7"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors})"
// blame: "mlir::vector::TypeCastOp::verifyInvariantsImpl"
// function: "mlir::vector::TypeCastOp::verifyInvariantsImpl"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::vector::TypeCastOp::verifyInvariantsImpl"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::verify"
// signature.context: ["option lower-tensors","vector.transfer_write"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x1xi32>, %arg1: vector<2x[2]xi32>, %arg2: vector<2x[2]xi1>, %arg3: index) -> tensor<2x2x1xi32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%arg3, %c2, %c0], %arg2 {permutation_map = #map} : vector<2x[2]xi32>, tensor<2x2x1xi32>
    return %0 : tensor<2x2x1xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2812765864
// id: "fba1529b876f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0, %c0_0], %arg1, %arg2 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : memref<1x1xi32>, vec`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%1 = memref.load %alloca[] : memref<vector<1x[2]xi32>>`"
// firstDifference.actual: "7 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.vector.transfer_to_scf"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f4(%arg0: memref<1x1xi32> {regionfuzz.value = dense<7> : tensor<1x1xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: vector<[2]x1xi1> {regionfuzz.value = dense<false> : tensor<2x1xi1>}) -> vector<1x[2]xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0_0], %arg1, %arg2 {in_bounds = [true, false], permutation_map = #map} : memref<1x1xi32>, vector<1x[2]xi32>
    return %0 : vector<1x[2]xi32>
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
