// regionfuzz-fault: version=1
// fault: With `target-rank=0`, some elements of a transfer go through cells of the buffer that are never written.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=1111663599
// id: "79a461d08479"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})"
// blame: "lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp>"
// function: "lowering_n_d::TransferOpConversion<mlir::vector::TransferReadOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`%0 = vector.transfer_read %arg2[%arg0, %c1], %c2_i32, %arg1 : tensor<?x?xi32>, vector<2x3xi32>`"
// firstDifference.expected: "2 in element 5"
// firstDifference.after: "`%2 = memref.load %alloca[] : memref<vector<2x3xi32>>`"
// firstDifference.actual: "poison in element 5"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_read"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: vector<2x3xi1> {regionfuzz.value = dense<false> : tensor<2x3xi1>}, %arg2: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}) -> vector<2x3xi32> {
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.transfer_read %arg2[%arg0, %c1], %c2_i32, %arg1 : tensor<?x?xi32>, vector<2x3xi32>
    return %0 : vector<2x3xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=2876638010
// id: "150ef73fcc91"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{target-rank=0})"
// blame: "lowering_n_d::TransferOpConversion<mlir::vector::TransferWriteOp>"
// function: "generateInBoundsCheck<mlir::vector::TransferWriteOp>"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>} : vector<1x3x2xi1`"
// firstDifference.expected: "0 in element 3"
// firstDifference.after: "`vector.transfer_write %4, %arg0[%arg2, %arg3, %arg4] : vector<i16>, memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>`"
// firstDifference.actual: "poison in element 3"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>> {regionfuzz.layout = strided<[27, 3, 1], offset: 3>, regionfuzz.value = dense<0> : tensor<5x2x3xi16>}, %arg1: vector<1x3x2xi16> {regionfuzz.value = dense<0> : tensor<1x3x2xi16>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true], permutation_map = #map} : vector<1x3x2xi16>, memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=4135642461
// id: "5b7bdcc0fb22"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})"
// blame: "lowering_n_d::TransferOpConversion<mlir::vector::TransferWriteOp>"
// function: "lowering_n_d::TransferOpConversion<mlir::vector::TransferWriteOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "argument 0 of 'func.func'"
// firstDifference.expected: "10 in element 9"
// firstDifference.after: "argument 1 of 'scf.for'"
// firstDifference.actual: "1 in element 9"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_n_d::TransferOpConversion"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<1x3x3x3xbf16> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]]> : tensor<1x3x3x3xbf16>}, %arg1: vector<2x1x3xbf16> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00]], [[4.000000e+00, 5.000000e+00, 6.000000e+00]]]> : tensor<2x1x3xbf16>}) -> tensor<1x3x3x3xbf16> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c1, %c0, %c0] {in_bounds = [false, true, true]} : vector<2x1x3xbf16>, tensor<1x3x3x3xbf16>
    return %0 : tensor<1x3x3x3xbf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
