// regionfuzz-fault: version=1
// fault: When offsets or sizes become constant, a rank-reducing `extract_slice` drops a different unit dimension.
// upstream: 178118

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1065637775
// id: "7c33ca8b1b66"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x?x4x1xi16>, %arg1: tensor<1x3x1x4x3xi16>, %arg2: index) -> tensor<1x3x1x4x3xi16> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg2, %c0, 0, 0, %arg2] [1, 1, 3, 3, 1] [1, 1, 1, 1, 1] : tensor<1x1x?x4x1xi16> to tensor<1x3x3xi16>
    %broadcasted = linalg.broadcast ins(%extracted_slice : tensor<1x3x3xi16>) outs(%arg1 : tensor<1x3x1x4x3xi16>) dimensions = [2, 3]
    return %broadcasted : tensor<1x3x1x4x3xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2078463921
// id: "fc922174523a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["tensor.extract_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f1(%arg0: i8, %arg1: tensor<3x3x2xi8>) -> tensor<2x3xi8> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg1[%c0, 0, 0] [1, 2, 1] [1, 2, 1] : tensor<3x3x2xi8> to tensor<1x2xi8>
    %padded = tensor.pad %extracted_slice low[0, 0] high[1, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i8
    } : tensor<1x2xi8> to tensor<2x3xi8>
    return %padded : tensor<2x3xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3774997978
// id: "7bf25525535c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// firstDifference.before: "`%inserted = tensor.insert %arg1 into %extracted_slice[%c0_0, %arg2] : tensor<1x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%inserted = tensor.insert %arg1 into %extracted_slice[%c0, %arg2] : tensor<2x1xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["tensor.extract_slice","tensor.insert","tensor.insert_slice"]
module {
  func.func @f0(%arg0: tensor<1x2x1xi8> {regionfuzz.value = dense<0> : tensor<1x2x1xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: index {regionfuzz.value = 1 : index}) -> tensor<1x2x1xi8> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi8> to tensor<1x2xi8>
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %arg1 into %extracted_slice[%c0_0, %arg2] : tensor<1x2xi8>
    %inserted_slice = tensor.insert_slice %inserted into %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2xi8> into tensor<1x2x1xi8>
    return %inserted_slice : tensor<1x2x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2613783155
// id: "870d249589e0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %collapsed into %arg0[0, 0] [%c1_3, %arg3] [1, 1] : tensor<?x?xf32> into tensor<1x2xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = tensor.cast %collapsed : tensor<?x1xf32> to tensor<1x?xf32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["tensor.collapse_shape","tensor.extract_slice","tensor.insert_slice"]
module {
  func.func @f0(%arg0: tensor<1x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>}, %arg1: tensor<1x2x2x1x?x?xf32> {regionfuzz.value = dense<[[[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]], [[[6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02]]]], [[[[1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02], [1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02]]], [[[1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02], [2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02]]]]]]> : tensor<1x2x2x1x8x8xf32>}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: index {regionfuzz.value = 0 : index}) -> tensor<1x2xf32> {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg1[0, %c1, 0, %arg2, %c0, %c0_1] [1, %c1_0, %arg3, 1, 1, %c1_2] [1, 2, 1, 1, 1, 3] : tensor<1x2x2x1x?x?xf32> to tensor<?x?x?xf32>
    %collapsed = tensor.collapse_shape %extracted_slice [[0], [1, 2]] : tensor<?x?x?xf32> into tensor<?x?xf32>
    %c1_3 = arith.constant 1 : index
    %inserted_slice = tensor.insert_slice %collapsed into %arg0[0, 0] [%c1_3, %arg3] [1, 1] : tensor<?x?xf32> into tensor<1x2xf32>
    return %inserted_slice : tensor<1x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=27902517
// id: "e79e761da53e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{max-iterations=1 max-num-rewrites=2})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["scf.for","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2x?xf32>, %arg1: tensor<?x2x1xf32>) -> tensor<?x2x1xf32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg1) -> (tensor<?x2x1xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<?x2x?xf32> to tensor<1x2xf32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %arg3[%arg2, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2xf32> into tensor<?x2x1xf32>
      scf.yield %inserted_slice : tensor<?x2x1xf32>
    }
    return %0 : tensor<?x2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-iterations=1 max-num-rewrites=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4245323069
// id: "7cd74299eac3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x1xi32>) -> tensor<1x2xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi32> to tensor<1x2xi32>
    return %extracted_slice : tensor<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4006056629
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "6028a518ff3e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tensor.extract_slice","tosa.const_shape","tosa.slice"]
module {
  func.func @f0(%arg0: tensor<1x2x4x2xi32> {regionfuzz.value = dense<[[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]]]]> : tensor<1x2x4x2xi32>}) -> tensor<1x1x1xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0, 0] [1, 2, 1, 2] [2, 1, 2, 1] : tensor<1x2x4x2xi32> to tensor<1x2x2xi32>
    %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.const_shape  {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
    %2 = tosa.slice %extracted_slice, %0, %1 : (tensor<1x2x2xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x1xi32>
    return %2 : tensor<1x1x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4006056629
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "bd2700aea964"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tensor.extract_slice","tosa.reduce_max"]
module {
  func.func @f0(%arg0: tensor<2x2x4x2xi32> {regionfuzz.value = dense<[[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]]], [[[17, 18], [19, 20], [21, 22], [23, 24]], [[25, 26], [27, 28], [29, 30], [31, 32]]]]> : tensor<2x2x4x2xi32>}) -> tensor<1x2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<2x2x4x2xi32>) -> tensor<1x2x4x2xi32>
    %extracted_slice = tensor.extract_slice %0[0, %c0, 0, 0] [1, 2, 1, 2] [2, 1, 2, 1] : tensor<1x2x4x2xi32> to tensor<1x2x2xi32>
    return %extracted_slice : tensor<1x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=1791335699
// id: "8e886bf6e46a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/tosa-to-tensor"
// pass: "tosa-to-tensor"
// pipeline: "builtin.module(tosa-to-tensor)"
// function: "TosaToTensor::runOnOperation"
// source: "TosaToTensorPass.cpp (MLIRTosaToTensor)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-tensor"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["tosa.const_shape","tosa.slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>) -> tensor<1x2xi32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.slice %arg0, %0, %0 : (tensor<2x2xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi32>
    return %1 : tensor<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=1407377914
// id: "e9cd42f0dbef"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/tosa-to-tensor"
// pass: "tosa-to-tensor"
// pipeline: "builtin.module(tosa-to-tensor)"
// function: "TosaToTensor::runOnOperation"
// source: "TosaToTensorPass.cpp (MLIRTosaToTensor)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-tensor"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["tosa.const_shape","tosa.slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<12x2xf32>) -> tensor<12x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<[12, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<12x2xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<12x1xf32>
    return %2 : tensor<12x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2916232789
// id: "a9cbd5a4ed88"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// firstDifference.before: "`%extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 1, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_0 = tensor.extract_slice %extracted_slice[0, 1, 0] [1, 1, 2] [1, 1, 1] : tensor<1x4x?xi32> to tensor<1x2xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["tensor.extract_slice"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: tensor<?x?x1xi32> {regionfuzz.value = dense<0> : tensor<8x8x1xi32>}) -> tensor<1x2xi32> {
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[0, %arg1, %c0] [1, %c4, %arg0] [%arg1, 1, 2] : tensor<?x?x1xi32> to tensor<1x?x?xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 1, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x?x?xi32> to tensor<1x2xi32>
    return %extracted_slice_0 : tensor<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1843238451
// id: "de55e69ecf09"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x?x1xi8>, %arg1: index, %arg2: tensor<2x1xi8>) -> tensor<2x1xi8> {
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0, 0] [1, 2, 1] [3, 1, %c2] : tensor<1x?x1xi8> to tensor<1x2xi8>
    %transposed = linalg.transpose ins(%extracted_slice : tensor<1x2xi8>) outs(%arg2 : tensor<2x1xi8>) permutation = [1, 0]
    return %transposed : tensor<2x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3936277613
// id: "5684bfc5509a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f2(%arg0: tensor<2x2x1x2x1xi32>, %arg1: i32) -> tensor<i32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0, 1, %c0] [1, 2, 1, 1, 1] [3, 1, 1, 2, 1] : tensor<2x2x1x2x1xi32> to tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%extracted_slice, %cst : tensor<1x2xi32>, tensor<1x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=1451110947
// id: "98a7a08ce962"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "collapsed dim size _ must equal reassociation group size _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x4x2x1xf32, strided<[?, ?, ?, ?], offset: ?>>) -> memref<1x1x2x2x2xf32, strided<[?, ?, ?, ?, ?], offset: ?>> {
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0, %c0, 0, 0] [1, 4, 2, 1] [1, 1, 1, 1] : memref<1x4x2x1xf32, strided<[?, ?, ?, ?], offset: ?>> to memref<1x4x2xf32, strided<[?, ?, ?], offset: ?>>
    %expand_shape = memref.expand_shape %subview [[0, 1], [2, 3], [4]] output_shape [1, 1, 2, 2, 2] : memref<1x4x2xf32, strided<[?, ?, ?], offset: ?>> into memref<1x1x2x2x2xf32, strided<[?, ?, ?, ?, ?], offset: ?>>
    return %expand_shape : memref<1x1x2x2x2xf32, strided<[?, ?, ?, ?, ?], offset: ?>>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3514768841
// id: "d1ca37c4ceac"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::tensor::ExtractSliceOp, SliceReturnTypeCanonicalizer, SliceCanonicalizer>"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["linalg.pack","tensor.cast","tensor.empty","tensor.extract_slice"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x4x1xi16>, %arg1: index) -> tensor<?x?x2x?xi16> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0, 0, %c0] [1, 2, 1] [1, 2, 1] : tensor<1x4x1xi16> to tensor<1x2xi16>
    %c1_0 = arith.constant 1 : index
    %0 = tensor.empty(%c1_0, %arg1) : tensor<?x?x2x1xi16>
    %cast = tensor.cast %0 : tensor<?x?x2x1xi16> to tensor<?x?x2x?xi16>
    %pack = linalg.pack %extracted_slice inner_dims_pos = [1, 0] inner_tiles = [2, %c1] into %cast : tensor<1x2xi16> -> tensor<?x?x2x?xi16>
    return %pack : tensor<?x?x2x?xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=4183891248
// id: "e82a0e45f6a4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "requires the same shape for all operands"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>, %arg1: memref<1x2x4x3xi32>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg1[0, %c1, 2, %c2] [1, 1, 2, 1] [1, 1, 1, 2] : memref<1x2x4x3xi32> to memref<1x2x1xi32, strided<[24, 3, 2], offset: ?>>
    memref.copy %arg0, %subview : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2x1xi32, strided<[24, 3, 2], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
