// regionfuzz-fault: version=1
// fault: A transfer whose leading dimension is cast away goes out of bounds.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3085332821
// id: "3e5a1c1217be"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "CastAwayTransferReadLeadingOneDim"
// function: "CastAwayTransferReadLeadingOneDim::matchAndRewrite"
// source: "VectorDropLeadUnitDim.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 : memref<1x1x1xf64>, vector<2x2x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = vector.transfer_read %arg0[%c1, %c0, %c0], %arg1 : memref<1x1x1xf64>, vector<2x2xf64>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CastAwayTransferReadLeadingOneDim"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["arith.addf"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<1x1x1xf64> {regionfuzz.value = dense<3.750000e+00> : tensor<1x1x1xf64>}, %arg1: f64 {regionfuzz.value = 3.250000e+00 : f64}) -> vector<2x2x2xf64> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 : memref<1x1x1xf64>, vector<2x2x2xf64>
    %cst = arith.constant dense<0.000000e+00> : vector<2x2x2xf64>
    %1 = arith.addf %0, %cst : vector<2x2x2xf64>
    return %1 : vector<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=2906023183
// id: "3b9265b3aaf2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "CastAwayTransferReadLeadingOneDim"
// function: "CastAwayTransferReadLeadingOneDim::matchAndRewrite"
// source: "VectorDropLeadUnitDim.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0, %c1, %c0], %cst {in_bounds = [false, true, false]} : tensor<1x3x2xf32>, vector<2x2x2xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = vector.transfer_read %arg0[%c1, %c1, %c0], %cst_0 {in_bounds = [true, true]} : tensor<1x3x2xf32>, vector<2x2xf32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CastAwayTransferReadLeadingOneDim"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_read"]
module {
  func.func @f1(%arg0: tensor<1x3x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]]> : tensor<1x3x2xf32>}, %arg1: vector<2x2x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>}, %arg2: vector<2x2x2xi1> {regionfuzz.value = dense<false> : tensor<2x2x2xi1>}) -> vector<2x2x2xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 2.000000e+00 : f32
    %0 = vector.transfer_read %arg0[%c0, %c1, %c0], %cst {in_bounds = [false, true, false]} : tensor<1x3x2xf32>, vector<2x2x2xf32>
    %1 = arith.select %arg2, %arg1, %0 : vector<2x2x2xi1>, vector<2x2x2xf32>
    return %1 : vector<2x2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=2431215528
// id: "aeefded721f0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))"
// blame: "CastAwayTransferWriteLeadingOneDim"
// function: "CastAwayTransferWriteLeadingOneDim::matchAndRewrite"
// source: "VectorDropLeadUnitDim.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg0[%c1, %c0, %c0_0] {in_bounds = [false, true, false]} : vector<1x2x[2]xi8>, tensor<1x2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = vector.transfer_write %0, %arg0[%c1, %c0, %c0] {in_bounds = [true, true]} : vector<2x[2]xi8>, tensor<1x2x2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CastAwayTransferWriteLeadingOneDim"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<1x2x2xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}, %arg1: vector<1x2x[2]xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}) -> tensor<1x2x2xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c1, %c0, %c0_0] {in_bounds = [false, true, false]} : vector<1x2x[2]xi8>, tensor<1x2x2xi8>
    return %0 : tensor<1x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
