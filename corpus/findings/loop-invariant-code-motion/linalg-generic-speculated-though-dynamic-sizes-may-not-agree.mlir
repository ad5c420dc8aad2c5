// regionfuzz-fault: version=1
// fault: A `linalg.generic` is speculated, though its dynamic sizes may not agree.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2809805430
// id: "248f74c8f66a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic","scf.for"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<6x2xi32>}) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for unsigned %arg2 = %c0 to %c0_0 step %c2 {
      %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x2xi32>) outs(%arg1 : tensor<?x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %in : i32
      } -> tensor<?x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=2968825348
// id: "4c710b30dcbc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// blame: "speculation of 'linalg.matmul'"
// function: "mlir::linalg::MatmulOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0,`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.matmul'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","affine.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<16x16xi32>}, %arg1: index {regionfuzz.value = -1 : index}, %arg2: tensor<2x?xi64> {regionfuzz.value = dense<0> : tensor<2x16xi64>}, %arg3: tensor<?x1xi32> {regionfuzz.value = dense<0> : tensor<16x1xi32>}) {
    affine.for %arg4 = 0 to %arg1 {
      %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg3 : tensor<?x?xi32>, tensor<?x1xi32>) outs(%arg2 : tensor<2x?xi64>) -> tensor<2x?xi64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=1244019056
// id: "d6f29a425679"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'linalg.batch_reduce_matmul'"
// function: "mlir::linalg::BatchReduceMatmulOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.batch_reduce_matmul ins(%arg1, %arg0 : tensor<?x2x2xi32>, tensor<2x2x2xi32>) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.batch_reduce_matmul ins(%arg1, %arg0 : tensor<?x2x2xi32>, tensor<2x2x2xi32>) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.batch_reduce_matmul'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: tensor<?x2x2xi32> {regionfuzz.value = dense<0> : tensor<4x2x2xi32>}, %arg2: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      %cst = arith.constant dense<0> : tensor<2x2xi32>
      %0 = linalg.batch_reduce_matmul ins(%arg1, %arg0 : tensor<?x2x2xi32>, tensor<2x2x2xi32>) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3507397425
// id: "c09f950f8e39"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'linalg.vecmat'"
// function: "mlir::linalg::VecmatOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.vecmat ins(%arg3, %arg2 : tensor<?xbf16>, tensor<?x?xbf16>) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.vecmat ins(%arg3, %arg2 : tensor<?xbf16>, tensor<?x?xbf16>) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.vecmat'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","scf.parallel"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: tensor<?xbf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : tensor<7xbf16>}, %arg2: tensor<?x?xbf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]]> : tensor<5x4xbf16>}, %arg3: tensor<?xbf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xbf16>}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %c3 = arith.constant 3 : index
    %idx2 = index.constant 2
    scf.parallel (%arg4, %arg5) = (%arg0, %idx0) to (%idx2, %c3) step (%idx1, %idx1) {
      %0 = linalg.vecmat ins(%arg3, %arg2 : tensor<?xbf16>, tensor<?x?xbf16>) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>
      scf.reduce
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1179858855
// id: "3ba5ac7b84bc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// blame: "speculation of 'linalg.batch_matmul'"
// function: "mlir::linalg::BatchMatmulOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.batch_matmul ins(%arg3, %arg0 : tensor<?x?x?xf64>, tensor<?x?x?xf64>) outs(%arg2 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.batch_matmul ins(%arg3, %arg0 : tensor<?x?x?xf64>, tensor<?x?x?xf64>) outs(%arg2 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.batch_matmul'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","affine.for"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>}, %arg1: index {regionfuzz.value = 3 : index}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>}, %arg3: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01], [4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01, 4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01, 6.500000e+01], [6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01, 7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01], [7.900000e+01, 8.000000e+01, 8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01, 8.900000e+01, 9.000000e+01, 9.100000e+01]], [[9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01, 9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02, 1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02], [1.180000e+02, 1.190000e+02, 1.200000e+02, 1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02, 1.290000e+02, 1.300000e+02], [1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02], [1.440000e+02, 1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02, 1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02], [1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02, 1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02], [1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02, 1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02]], [[1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02, 1.930000e+02, 1.940000e+02, 1.950000e+02], [1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02, 2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02], [2.220000e+02, 2.230000e+02, 2.240000e+02, 2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02, 2.330000e+02, 2.340000e+02], [2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02, 2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02], [2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02, 2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02], [2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02, 2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02, 2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02, 2.730000e+02]], [[2.740000e+02, 2.750000e+02, 2.760000e+02, 2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02, 2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02, 2.850000e+02, 2.860000e+02], [2.870000e+02, 2.880000e+02, 2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02, 2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02, 2.970000e+02, 2.980000e+02, 2.990000e+02], [3.000000e+02, 3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02, 3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02, 3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02, 3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02, 3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02, 3.250000e+02], [3.260000e+02, 3.270000e+02, 3.280000e+02, 3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02, 3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02, 3.370000e+02, 3.380000e+02], [3.390000e+02, 3.400000e+02, 3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02, 3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02, 3.490000e+02, 3.500000e+02, 3.510000e+02], [3.520000e+02, 3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02, 3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02, 3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02]], [[3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02, 3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02, 3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02, 3.770000e+02], [3.780000e+02, 3.790000e+02, 3.800000e+02, 3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02, 3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02, 3.890000e+02, 3.900000e+02], [3.910000e+02, 3.920000e+02, 3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02, 3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02, 4.010000e+02, 4.020000e+02, 4.030000e+02], [4.040000e+02, 4.050000e+02, 4.060000e+02, 4.070000e+02, 4.080000e+02, 4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02, 4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02, 4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02, 4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02, 4.290000e+02], [4.300000e+02, 4.310000e+02, 4.320000e+02, 4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02, 4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02, 4.410000e+02, 4.420000e+02], [4.430000e+02, 4.440000e+02, 4.450000e+02, 4.460000e+02, 4.470000e+02, 4.480000e+02, 4.490000e+02, 4.500000e+02, 4.510000e+02, 4.520000e+02, 4.530000e+02, 4.540000e+02, 4.550000e+02]], [[4.560000e+02, 4.570000e+02, 4.580000e+02, 4.590000e+02, 4.600000e+02, 4.610000e+02, 4.620000e+02, 4.630000e+02, 4.640000e+02, 4.650000e+02, 4.660000e+02, 4.670000e+02, 4.680000e+02], [4.690000e+02, 4.700000e+02, 4.710000e+02, 4.720000e+02, 4.730000e+02, 4.740000e+02, 4.750000e+02, 4.760000e+02, 4.770000e+02, 4.780000e+02, 4.790000e+02, 4.800000e+02, 4.810000e+02], [4.820000e+02, 4.830000e+02, 4.840000e+02, 4.850000e+02, 4.860000e+02, 4.870000e+02, 4.880000e+02, 4.890000e+02, 4.900000e+02, 4.910000e+02, 4.920000e+02, 4.930000e+02, 4.940000e+02], [4.950000e+02, 4.960000e+02, 4.970000e+02, 4.980000e+02, 4.990000e+02, 5.000000e+02, 5.010000e+02, 5.020000e+02, 5.030000e+02, 5.040000e+02, 5.050000e+02, 5.060000e+02, 5.070000e+02], [5.080000e+02, 5.090000e+02, 5.100000e+02, 5.110000e+02, 5.120000e+02, 5.130000e+02, 5.140000e+02, 5.150000e+02, 5.160000e+02, 5.170000e+02, 5.180000e+02, 5.190000e+02, 5.200000e+02], [5.210000e+02, 5.220000e+02, 5.230000e+02, 5.240000e+02, 5.250000e+02, 5.260000e+02, 5.270000e+02, 5.280000e+02, 5.290000e+02, 5.300000e+02, 5.310000e+02, 5.320000e+02, 5.330000e+02], [5.340000e+02, 5.350000e+02, 5.360000e+02, 5.370000e+02, 5.380000e+02, 5.390000e+02, 5.400000e+02, 5.410000e+02, 5.420000e+02, 5.430000e+02, 5.440000e+02, 5.450000e+02, 5.460000e+02]], [[5.470000e+02, 5.480000e+02, 5.490000e+02, 5.500000e+02, 5.510000e+02, 5.520000e+02, 5.530000e+02, 5.540000e+02, 5.550000e+02, 5.560000e+02, 5.570000e+02, 5.580000e+02, 5.590000e+02], [5.600000e+02, 5.610000e+02, 5.620000e+02, 5.630000e+02, 5.640000e+02, 5.650000e+02, 5.660000e+02, 5.670000e+02, 5.680000e+02, 5.690000e+02, 5.700000e+02, 5.710000e+02, 5.720000e+02], [5.730000e+02, 5.740000e+02, 5.750000e+02, 5.760000e+02, 5.770000e+02, 5.780000e+02, 5.790000e+02, 5.800000e+02, 5.810000e+02, 5.820000e+02, 5.830000e+02, 5.840000e+02, 5.850000e+02], [5.860000e+02, 5.870000e+02, 5.880000e+02, 5.890000e+02, 5.900000e+02, 5.910000e+02, 5.920000e+02, 5.930000e+02, 5.940000e+02, 5.950000e+02, 5.960000e+02, 5.970000e+02, 5.980000e+02], [5.990000e+02, 6.000000e+02, 6.010000e+02, 6.020000e+02, 6.030000e+02, 6.040000e+02, 6.050000e+02, 6.060000e+02, 6.070000e+02, 6.080000e+02, 6.090000e+02, 6.100000e+02, 6.110000e+02], [6.120000e+02, 6.130000e+02, 6.140000e+02, 6.150000e+02, 6.160000e+02, 6.170000e+02, 6.180000e+02, 6.190000e+02, 6.200000e+02, 6.210000e+02, 6.220000e+02, 6.230000e+02, 6.240000e+02], [6.250000e+02, 6.260000e+02, 6.270000e+02, 6.280000e+02, 6.290000e+02, 6.300000e+02, 6.310000e+02, 6.320000e+02, 6.330000e+02, 6.340000e+02, 6.350000e+02, 6.360000e+02, 6.370000e+02]], [[6.380000e+02, 6.390000e+02, 6.400000e+02, 6.410000e+02, 6.420000e+02, 6.430000e+02, 6.440000e+02, 6.450000e+02, 6.460000e+02, 6.470000e+02, 6.480000e+02, 6.490000e+02, 6.500000e+02], [6.510000e+02, 6.520000e+02, 6.530000e+02, 6.540000e+02, 6.550000e+02, 6.560000e+02, 6.570000e+02, 6.580000e+02, 6.590000e+02, 6.600000e+02, 6.610000e+02, 6.620000e+02, 6.630000e+02], [6.640000e+02, 6.650000e+02, 6.660000e+02, 6.670000e+02, 6.680000e+02, 6.690000e+02, 6.700000e+02, 6.710000e+02, 6.720000e+02, 6.730000e+02, 6.740000e+02, 6.750000e+02, 6.760000e+02], [6.770000e+02, 6.780000e+02, 6.790000e+02, 6.800000e+02, 6.810000e+02, 6.820000e+02, 6.830000e+02, 6.840000e+02, 6.850000e+02, 6.860000e+02, 6.870000e+02, 6.880000e+02, 6.890000e+02], [6.900000e+02, 6.910000e+02, 6.920000e+02, 6.930000e+02, 6.940000e+02, 6.950000e+02, 6.960000e+02, 6.970000e+02, 6.980000e+02, 6.990000e+02, 7.000000e+02, 7.010000e+02, 7.020000e+02], [7.030000e+02, 7.040000e+02, 7.050000e+02, 7.060000e+02, 7.070000e+02, 7.080000e+02, 7.090000e+02, 7.100000e+02, 7.110000e+02, 7.120000e+02, 7.130000e+02, 7.140000e+02, 7.150000e+02], [7.160000e+02, 7.170000e+02, 7.180000e+02, 7.190000e+02, 7.200000e+02, 7.210000e+02, 7.220000e+02, 7.230000e+02, 7.240000e+02, 7.250000e+02, 7.260000e+02, 7.270000e+02, 7.280000e+02]], [[7.290000e+02, 7.300000e+02, 7.310000e+02, 7.320000e+02, 7.330000e+02, 7.340000e+02, 7.350000e+02, 7.360000e+02, 7.370000e+02, 7.380000e+02, 7.390000e+02, 7.400000e+02, 7.410000e+02], [7.420000e+02, 7.430000e+02, 7.440000e+02, 7.450000e+02, 7.460000e+02, 7.470000e+02, 7.480000e+02, 7.490000e+02, 7.500000e+02, 7.510000e+02, 7.520000e+02, 7.530000e+02, 7.540000e+02], [7.550000e+02, 7.560000e+02, 7.570000e+02, 7.580000e+02, 7.590000e+02, 7.600000e+02, 7.610000e+02, 7.620000e+02, 7.630000e+02, 7.640000e+02, 7.650000e+02, 7.660000e+02, 7.670000e+02], [7.680000e+02, 7.690000e+02, 7.700000e+02, 7.710000e+02, 7.720000e+02, 7.730000e+02, 7.740000e+02, 7.750000e+02, 7.760000e+02, 7.770000e+02, 7.780000e+02, 7.790000e+02, 7.800000e+02], [7.810000e+02, 7.820000e+02, 7.830000e+02, 7.840000e+02, 7.850000e+02, 7.860000e+02, 7.870000e+02, 7.880000e+02, 7.890000e+02, 7.900000e+02, 7.910000e+02, 7.920000e+02, 7.930000e+02], [7.940000e+02, 7.950000e+02, 7.960000e+02, 7.970000e+02, 7.980000e+02, 7.990000e+02, 8.000000e+02, 8.010000e+02, 8.020000e+02, 8.030000e+02, 8.040000e+02, 8.050000e+02, 8.060000e+02], [8.070000e+02, 8.080000e+02, 8.090000e+02, 8.100000e+02, 8.110000e+02, 8.120000e+02, 8.130000e+02, 8.140000e+02, 8.150000e+02, 8.160000e+02, 8.170000e+02, 8.180000e+02, 8.190000e+02]], [[8.200000e+02, 8.210000e+02, 8.220000e+02, 8.230000e+02, 8.240000e+02, 8.250000e+02, 8.260000e+02, 8.270000e+02, 8.280000e+02, 8.290000e+02, 8.300000e+02, 8.310000e+02, 8.320000e+02], [8.330000e+02, 8.340000e+02, 8.350000e+02, 8.360000e+02, 8.370000e+02, 8.380000e+02, 8.390000e+02, 8.400000e+02, 8.410000e+02, 8.420000e+02, 8.430000e+02, 8.440000e+02, 8.450000e+02], [8.460000e+02, 8.470000e+02, 8.480000e+02, 8.490000e+02, 8.500000e+02, 8.510000e+02, 8.520000e+02, 8.530000e+02, 8.540000e+02, 8.550000e+02, 8.560000e+02, 8.570000e+02, 8.580000e+02], [8.590000e+02, 8.600000e+02, 8.610000e+02, 8.620000e+02, 8.630000e+02, 8.640000e+02, 8.650000e+02, 8.660000e+02, 8.670000e+02, 8.680000e+02, 8.690000e+02, 8.700000e+02, 8.710000e+02], [8.720000e+02, 8.730000e+02, 8.740000e+02, 8.750000e+02, 8.760000e+02, 8.770000e+02, 8.780000e+02, 8.790000e+02, 8.800000e+02, 8.810000e+02, 8.820000e+02, 8.830000e+02, 8.840000e+02], [8.850000e+02, 8.860000e+02, 8.870000e+02, 8.880000e+02, 8.890000e+02, 8.900000e+02, 8.910000e+02, 8.920000e+02, 8.930000e+02, 8.940000e+02, 8.950000e+02, 8.960000e+02, 8.970000e+02], [8.980000e+02, 8.990000e+02, 9.000000e+02, 9.010000e+02, 9.020000e+02, 9.030000e+02, 9.040000e+02, 9.050000e+02, 9.060000e+02, 9.070000e+02, 9.080000e+02, 9.090000e+02, 9.100000e+02]], [[9.110000e+02, 9.120000e+02, 9.130000e+02, 9.140000e+02, 9.150000e+02, 9.160000e+02, 9.170000e+02, 9.180000e+02, 9.190000e+02, 9.200000e+02, 9.210000e+02, 9.220000e+02, 9.230000e+02], [9.240000e+02, 9.250000e+02, 9.260000e+02, 9.270000e+02, 9.280000e+02, 9.290000e+02, 9.300000e+02, 9.310000e+02, 9.320000e+02, 9.330000e+02, 9.340000e+02, 9.350000e+02, 9.360000e+02], [9.370000e+02, 9.380000e+02, 9.390000e+02, 9.400000e+02, 9.410000e+02, 9.420000e+02, 9.430000e+02, 9.440000e+02, 9.450000e+02, 9.460000e+02, 9.470000e+02, 9.480000e+02, 9.490000e+02], [9.500000e+02, 9.510000e+02, 9.520000e+02, 9.530000e+02, 9.540000e+02, 9.550000e+02, 9.560000e+02, 9.570000e+02, 9.580000e+02, 9.590000e+02, 9.600000e+02, 9.610000e+02, 9.620000e+02], [9.630000e+02, 9.640000e+02, 9.650000e+02, 9.660000e+02, 9.670000e+02, 9.680000e+02, 9.690000e+02, 9.700000e+02, 9.710000e+02, 9.720000e+02, 9.730000e+02, 9.740000e+02, 9.750000e+02], [9.760000e+02, 9.770000e+02, 9.780000e+02, 9.790000e+02, 9.800000e+02, 9.810000e+02, 9.820000e+02, 9.830000e+02, 9.840000e+02, 9.850000e+02, 9.860000e+02, 9.870000e+02, 9.880000e+02], [9.890000e+02, 9.900000e+02, 9.910000e+02, 9.920000e+02, 9.930000e+02, 9.940000e+02, 9.950000e+02, 9.960000e+02, 9.970000e+02, 9.980000e+02, 9.990000e+02, 1.000000e+03, 1.001000e+03]], [[1.002000e+03, 1.003000e+03, 1.004000e+03, 1.005000e+03, 1.006000e+03, 1.007000e+03, 1.008000e+03, 1.009000e+03, 1.010000e+03, 1.011000e+03, 1.012000e+03, 1.013000e+03, 1.014000e+03], [1.015000e+03, 1.016000e+03, 1.017000e+03, 1.018000e+03, 1.019000e+03, 1.020000e+03, 1.021000e+03, 1.022000e+03, 1.023000e+03, 1.024000e+03, 1.025000e+03, 1.026000e+03, 1.027000e+03], [1.028000e+03, 1.029000e+03, 1.030000e+03, 1.031000e+03, 1.032000e+03, 1.033000e+03, 1.034000e+03, 1.035000e+03, 1.036000e+03, 1.037000e+03, 1.038000e+03, 1.039000e+03, 1.040000e+03], [1.041000e+03, 1.042000e+03, 1.043000e+03, 1.044000e+03, 1.045000e+03, 1.046000e+03, 1.047000e+03, 1.048000e+03, 1.049000e+03, 1.050000e+03, 1.051000e+03, 1.052000e+03, 1.053000e+03], [1.054000e+03, 1.055000e+03, 1.056000e+03, 1.057000e+03, 1.058000e+03, 1.059000e+03, 1.060000e+03, 1.061000e+03, 1.062000e+03, 1.063000e+03, 1.064000e+03, 1.065000e+03, 1.066000e+03], [1.067000e+03, 1.068000e+03, 1.069000e+03, 1.070000e+03, 1.071000e+03, 1.072000e+03, 1.073000e+03, 1.074000e+03, 1.075000e+03, 1.076000e+03, 1.077000e+03, 1.078000e+03, 1.079000e+03], [1.080000e+03, 1.081000e+03, 1.082000e+03, 1.083000e+03, 1.084000e+03, 1.085000e+03, 1.086000e+03, 1.087000e+03, 1.088000e+03, 1.089000e+03, 1.090000e+03, 1.091000e+03, 1.092000e+03]]]> : tensor<12x7x13xf64>}) {
    affine.for %arg4 = %arg1 to 3 {
      %0 = linalg.batch_matmul ins(%arg3, %arg0 : tensor<?x?x?xf64>, tensor<?x?x?xf64>) outs(%arg2 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=4084093340
// id: "06507f20db5b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'linalg.conv_3d'"
// function: "mlir::linalg::Conv3DOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.conv_3d ins(%arg1, %arg0 : tensor<?x?x?xf16>, tensor<?x?x?xf16>) outs(%arg0 : tensor<?x?x?xf16>) -> tensor<?x?x?xf16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.conv_3d ins(%arg1, %arg0 : tensor<?x?x?xf16>, tensor<?x?x?xf16>) outs(%arg0 : tensor<?x?x?xf16>) -> tensor<?x?x?xf16>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.conv_3d'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a convolution","scf.for"]
// signature.conditions: ["an empty loop","attribute unsignedCmp"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xf16> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf16>}, %arg1: tensor<?x?x?xf16> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf16>}, %arg2: f16 {regionfuzz.value = -2.000000e+00 : f16}) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    scf.for unsigned %arg3 = %c-1 to %c2 step %c1 {
      %0 = linalg.conv_3d ins(%arg1, %arg0 : tensor<?x?x?xf16>, tensor<?x?x?xf16>) outs(%arg0 : tensor<?x?x?xf16>) -> tensor<?x?x?xf16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=2930693458
// id: "d4cabdea6bb2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'linalg.depthwise_conv_3d_ncdhw_cdhw'"
// function: "mlir::linalg::DepthwiseConv3DNcdhwCdhwOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 2, 3]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 2, 3]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.depthwise_conv_3d_ncdhw_cdhw'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a convolution","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?x?x?xf64> {regionfuzz.value = dense<[[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]], [[[[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]], [[[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]]]]> : tensor<2x2x2x2x2xf64>}, %arg1: tensor<2x?x?x?xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]]> : tensor<2x2x2x2xf64>}, %arg2: f64 {regionfuzz.value = 3.000000e+00 : f64}) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg3 = %c0 to %c0_0 step %c1 {
      %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 2, 3]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<?x?x?x?x?xf64>, tensor<2x?x?x?xf64>) outs(%arg0 : tensor<?x?x?x?x?xf64>) -> tensor<?x?x?x?x?xf64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=923175725
// id: "48d1c8637c90"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'linalg.pooling_nhwc_min'"
// function: "mlir::linalg::PoolingNhwcMinOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.pooling_nhwc_min {dilations = dense<2> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg1, %cst : tensor<2x?x?x2xf64>, tensor<2x2xf`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.pooling_nhwc_min {dilations = dense<2> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg1, %cst : tensor<2x?x?x2xf64>, tensor<2x2xf`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.pooling_nhwc_min'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a convolution","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0.000000e+00 : f64}, %arg1: tensor<2x?x?x2xf64> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]], [[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]]> : tensor<2x4x4x2xf64>}) {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2xf64>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    scf.for %arg2 = %c1 to %c1_0 step %c1_1 {
      %0 = linalg.pooling_nhwc_min {dilations = dense<2> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg1, %cst : tensor<2x?x?x2xf64>, tensor<2x2xf64>) outs(%arg1 : tensor<2x?x?x2xf64>) -> tensor<2x?x?x2xf64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=1844490718
// id: "888df35efcd8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// blame: "speculation of 'linalg.conv_2d_ngchw_gfchw_q'"
// function: "mlir::linalg::Conv2DNgchwGfchwQOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%2 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%extracted_slice, %cast, %arg1, %c7_i32 : `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%extracted_slice, %cst_0, %arg1, %c7_i32 :`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 21
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.conv_2d_ngchw_gfchw_q'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a convolution","linalg.generic","scf.for","tensor.cast","tensor.empty","tensor.extract_slice"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi8>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 9 : i32}, %arg3: tensor<2x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}, %arg5: index {regionfuzz.value = -8 : index}, %arg6: index {regionfuzz.value = 1 : index}, %arg7: index {regionfuzz.value = 1 : index}) -> tensor<2x2x2x2xi32> {
    %cst = arith.constant dense<2> : tensor<2x2x2x1x2xi8>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    %c12_i32 = arith.constant 12 : i32
    %cst_0 = arith.constant dense<0> : tensor<2x2x2x2xi32>
    %0:2 = scf.for %arg8 = %c0 to %arg5 step %c1 iter_args(%arg9 = %cst_0, %arg10 = %c12_i32) -> (tensor<2x2x2x2xi32>, i32) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0, 0] [2, 2, 2, %arg7, 2] [1, 1, 1, 1, 1] : tensor<2x2x2x2x2xi8> to tensor<2x2x2x?x2xi8>
      %cast = tensor.cast %cst : tensor<2x2x2x1x2xi8> to tensor<?x2x2x?x2xi8>
      %1 = tensor.empty(%arg7, %arg6) : tensor<?x2x?x2x1xi32>
      %2 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%extracted_slice, %cast, %arg1, %c7_i32 : tensor<2x2x2x?x2xi8>, tensor<?x2x2x?x2xi8>, i32, i32) outs(%1 : tensor<?x2x?x2x1xi32>) -> tensor<?x2x?x2x1xi32>
      %cst_1 = arith.constant dense<0> : tensor<2x2x2x2xi32>
      %cst_2 = arith.constant dense<0> : tensor<i32>
      %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]} ins(%2, %cst_1 : tensor<?x2x?x2x1xi32>, tensor<2x2x2x2xi32>) outs(%cst_2 : tensor<i32>) {
      ^bb0(%in: i32, %in_3: i32, %out: i32):
        linalg.yield %arg4 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i32>
      %4 = arith.addi %arg10, %extracted : i32
      scf.yield %arg3, %4 : tensor<2x2x2x2xi32>, i32
    }
    return %0#0 : tensor<2x2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3889436046
// id: "8fb905f37134"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'linalg.batch_mmt4d'"
// function: "mlir::linalg::BatchMmt4DOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.batch_mmt4d ins(%arg2, %arg0 : tensor<?x1x1x?x2xf64>, tensor<2x2x1x1x2xf64>) outs(%arg1 : tensor<?x1x?x2x1xf64>) -> tensor<?x1x?x2x1xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.batch_mmt4d ins(%arg2, %arg0 : tensor<?x1x1x?x2xf64>, tensor<2x2x1x1x2xf64>) outs(%arg1 : tensor<?x1x?x2x1xf64>) -> tensor<?x1x?x2x1xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.batch_mmt4d'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1x1x2xf64> {regionfuzz.value = dense<[[[[[1.000000e+00, 2.000000e+00]]], [[[3.000000e+00, 4.000000e+00]]]], [[[[5.000000e+00, 6.000000e+00]]], [[[7.000000e+00, 8.000000e+00]]]]]> : tensor<2x2x1x1x2xf64>}, %arg1: tensor<?x1x?x2x1xf64> {regionfuzz.value = dense<[[[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01]], [[1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01]], [[1.500000e+01], [1.600000e+01]], [[1.700000e+01], [1.800000e+01]], [[1.900000e+01], [2.000000e+01]], [[2.100000e+01], [2.200000e+01]], [[2.300000e+01], [2.400000e+01]], [[2.500000e+01], [2.600000e+01]], [[2.700000e+01], [2.800000e+01]], [[2.900000e+01], [3.000000e+01]], [[3.100000e+01], [3.200000e+01]]]], [[[[3.300000e+01], [3.400000e+01]], [[3.500000e+01], [3.600000e+01]], [[3.700000e+01], [3.800000e+01]], [[3.900000e+01], [4.000000e+01]], [[4.100000e+01], [4.200000e+01]], [[4.300000e+01], [4.400000e+01]], [[4.500000e+01], [4.600000e+01]], [[4.700000e+01], [4.800000e+01]], [[4.900000e+01], [5.000000e+01]], [[5.100000e+01], [5.200000e+01]], [[5.300000e+01], [5.400000e+01]], [[5.500000e+01], [5.600000e+01]], [[5.700000e+01], [5.800000e+01]], [[5.900000e+01], [6.000000e+01]], [[6.100000e+01], [6.200000e+01]], [[6.300000e+01], [6.400000e+01]]]], [[[[6.500000e+01], [6.600000e+01]], [[6.700000e+01], [6.800000e+01]], [[6.900000e+01], [7.000000e+01]], [[7.100000e+01], [7.200000e+01]], [[7.300000e+01], [7.400000e+01]], [[7.500000e+01], [7.600000e+01]], [[7.700000e+01], [7.800000e+01]], [[7.900000e+01], [8.000000e+01]], [[8.100000e+01], [8.200000e+01]], [[8.300000e+01], [8.400000e+01]], [[8.500000e+01], [8.600000e+01]], [[8.700000e+01], [8.800000e+01]], [[8.900000e+01], [9.000000e+01]], [[9.100000e+01], [9.200000e+01]], [[9.300000e+01], [9.400000e+01]], [[9.500000e+01], [9.600000e+01]]]], [[[[9.700000e+01], [9.800000e+01]], [[9.900000e+01], [1.000000e+02]], [[1.010000e+02], [1.020000e+02]], [[1.030000e+02], [1.040000e+02]], [[1.050000e+02], [1.060000e+02]], [[1.070000e+02], [1.080000e+02]], [[1.090000e+02], [1.100000e+02]], [[1.110000e+02], [1.120000e+02]], [[1.130000e+02], [1.140000e+02]], [[1.150000e+02], [1.160000e+02]], [[1.170000e+02], [1.180000e+02]], [[1.190000e+02], [1.200000e+02]], [[1.210000e+02], [1.220000e+02]], [[1.230000e+02], [1.240000e+02]], [[1.250000e+02], [1.260000e+02]], [[1.270000e+02], [1.280000e+02]]]], [[[[1.290000e+02], [1.300000e+02]], [[1.310000e+02], [1.320000e+02]], [[1.330000e+02], [1.340000e+02]], [[1.350000e+02], [1.360000e+02]], [[1.370000e+02], [1.380000e+02]], [[1.390000e+02], [1.400000e+02]], [[1.410000e+02], [1.420000e+02]], [[1.430000e+02], [1.440000e+02]], [[1.450000e+02], [1.460000e+02]], [[1.470000e+02], [1.480000e+02]], [[1.490000e+02], [1.500000e+02]], [[1.510000e+02], [1.520000e+02]], [[1.530000e+02], [1.540000e+02]], [[1.550000e+02], [1.560000e+02]], [[1.570000e+02], [1.580000e+02]], [[1.590000e+02], [1.600000e+02]]]], [[[[1.610000e+02], [1.620000e+02]], [[1.630000e+02], [1.640000e+02]], [[1.650000e+02], [1.660000e+02]], [[1.670000e+02], [1.680000e+02]], [[1.690000e+02], [1.700000e+02]], [[1.710000e+02], [1.720000e+02]], [[1.730000e+02], [1.740000e+02]], [[1.750000e+02], [1.760000e+02]], [[1.770000e+02], [1.780000e+02]], [[1.790000e+02], [1.800000e+02]], [[1.810000e+02], [1.820000e+02]], [[1.830000e+02], [1.840000e+02]], [[1.850000e+02], [1.860000e+02]], [[1.870000e+02], [1.880000e+02]], [[1.890000e+02], [1.900000e+02]], [[1.910000e+02], [1.920000e+02]]]], [[[[1.930000e+02], [1.940000e+02]], [[1.950000e+02], [1.960000e+02]], [[1.970000e+02], [1.980000e+02]], [[1.990000e+02], [2.000000e+02]], [[2.010000e+02], [2.020000e+02]], [[2.030000e+02], [2.040000e+02]], [[2.050000e+02], [2.060000e+02]], [[2.070000e+02], [2.080000e+02]], [[2.090000e+02], [2.100000e+02]], [[2.110000e+02], [2.120000e+02]], [[2.130000e+02], [2.140000e+02]], [[2.150000e+02], [2.160000e+02]], [[2.170000e+02], [2.180000e+02]], [[2.190000e+02], [2.200000e+02]], [[2.210000e+02], [2.220000e+02]], [[2.230000e+02], [2.240000e+02]]]], [[[[2.250000e+02], [2.260000e+02]], [[2.270000e+02], [2.280000e+02]], [[2.290000e+02], [2.300000e+02]], [[2.310000e+02], [2.320000e+02]], [[2.330000e+02], [2.340000e+02]], [[2.350000e+02], [2.360000e+02]], [[2.370000e+02], [2.380000e+02]], [[2.390000e+02], [2.400000e+02]], [[2.410000e+02], [2.420000e+02]], [[2.430000e+02], [2.440000e+02]], [[2.450000e+02], [2.460000e+02]], [[2.470000e+02], [2.480000e+02]], [[2.490000e+02], [2.500000e+02]], [[2.510000e+02], [2.520000e+02]], [[2.530000e+02], [2.540000e+02]], [[2.550000e+02], [2.560000e+02]]]], [[[[2.570000e+02], [2.580000e+02]], [[2.590000e+02], [2.600000e+02]], [[2.610000e+02], [2.620000e+02]], [[2.630000e+02], [2.640000e+02]], [[2.650000e+02], [2.660000e+02]], [[2.670000e+02], [2.680000e+02]], [[2.690000e+02], [2.700000e+02]], [[2.710000e+02], [2.720000e+02]], [[2.730000e+02], [2.740000e+02]], [[2.750000e+02], [2.760000e+02]], [[2.770000e+02], [2.780000e+02]], [[2.790000e+02], [2.800000e+02]], [[2.810000e+02], [2.820000e+02]], [[2.830000e+02], [2.840000e+02]], [[2.850000e+02], [2.860000e+02]], [[2.870000e+02], [2.880000e+02]]]], [[[[2.890000e+02], [2.900000e+02]], [[2.910000e+02], [2.920000e+02]], [[2.930000e+02], [2.940000e+02]], [[2.950000e+02], [2.960000e+02]], [[2.970000e+02], [2.980000e+02]], [[2.990000e+02], [3.000000e+02]], [[3.010000e+02], [3.020000e+02]], [[3.030000e+02], [3.040000e+02]], [[3.050000e+02], [3.060000e+02]], [[3.070000e+02], [3.080000e+02]], [[3.090000e+02], [3.100000e+02]], [[3.110000e+02], [3.120000e+02]], [[3.130000e+02], [3.140000e+02]], [[3.150000e+02], [3.160000e+02]], [[3.170000e+02], [3.180000e+02]], [[3.190000e+02], [3.200000e+02]]]], [[[[3.210000e+02], [3.220000e+02]], [[3.230000e+02], [3.240000e+02]], [[3.250000e+02], [3.260000e+02]], [[3.270000e+02], [3.280000e+02]], [[3.290000e+02], [3.300000e+02]], [[3.310000e+02], [3.320000e+02]], [[3.330000e+02], [3.340000e+02]], [[3.350000e+02], [3.360000e+02]], [[3.370000e+02], [3.380000e+02]], [[3.390000e+02], [3.400000e+02]], [[3.410000e+02], [3.420000e+02]], [[3.430000e+02], [3.440000e+02]], [[3.450000e+02], [3.460000e+02]], [[3.470000e+02], [3.480000e+02]], [[3.490000e+02], [3.500000e+02]], [[3.510000e+02], [3.520000e+02]]]], [[[[3.530000e+02], [3.540000e+02]], [[3.550000e+02], [3.560000e+02]], [[3.570000e+02], [3.580000e+02]], [[3.590000e+02], [3.600000e+02]], [[3.610000e+02], [3.620000e+02]], [[3.630000e+02], [3.640000e+02]], [[3.650000e+02], [3.660000e+02]], [[3.670000e+02], [3.680000e+02]], [[3.690000e+02], [3.700000e+02]], [[3.710000e+02], [3.720000e+02]], [[3.730000e+02], [3.740000e+02]], [[3.750000e+02], [3.760000e+02]], [[3.770000e+02], [3.780000e+02]], [[3.790000e+02], [3.800000e+02]], [[3.810000e+02], [3.820000e+02]], [[3.830000e+02], [3.840000e+02]]]], [[[[3.850000e+02], [3.860000e+02]], [[3.870000e+02], [3.880000e+02]], [[3.890000e+02], [3.900000e+02]], [[3.910000e+02], [3.920000e+02]], [[3.930000e+02], [3.940000e+02]], [[3.950000e+02], [3.960000e+02]], [[3.970000e+02], [3.980000e+02]], [[3.990000e+02], [4.000000e+02]], [[4.010000e+02], [4.020000e+02]], [[4.030000e+02], [4.040000e+02]], [[4.050000e+02], [4.060000e+02]], [[4.070000e+02], [4.080000e+02]], [[4.090000e+02], [4.100000e+02]], [[4.110000e+02], [4.120000e+02]], [[4.130000e+02], [4.140000e+02]], [[4.150000e+02], [4.160000e+02]]]], [[[[4.170000e+02], [4.180000e+02]], [[4.190000e+02], [4.200000e+02]], [[4.210000e+02], [4.220000e+02]], [[4.230000e+02], [4.240000e+02]], [[4.250000e+02], [4.260000e+02]], [[4.270000e+02], [4.280000e+02]], [[4.290000e+02], [4.300000e+02]], [[4.310000e+02], [4.320000e+02]], [[4.330000e+02], [4.340000e+02]], [[4.350000e+02], [4.360000e+02]], [[4.370000e+02], [4.380000e+02]], [[4.390000e+02], [4.400000e+02]], [[4.410000e+02], [4.420000e+02]], [[4.430000e+02], [4.440000e+02]], [[4.450000e+02], [4.460000e+02]], [[4.470000e+02], [4.480000e+02]]]], [[[[4.490000e+02], [4.500000e+02]], [[4.510000e+02], [4.520000e+02]], [[4.530000e+02], [4.540000e+02]], [[4.550000e+02], [4.560000e+02]], [[4.570000e+02], [4.580000e+02]], [[4.590000e+02], [4.600000e+02]], [[4.610000e+02], [4.620000e+02]], [[4.630000e+02], [4.640000e+02]], [[4.650000e+02], [4.660000e+02]], [[4.670000e+02], [4.680000e+02]], [[4.690000e+02], [4.700000e+02]], [[4.710000e+02], [4.720000e+02]], [[4.730000e+02], [4.740000e+02]], [[4.750000e+02], [4.760000e+02]], [[4.770000e+02], [4.780000e+02]], [[4.790000e+02], [4.800000e+02]]]], [[[[4.810000e+02], [4.820000e+02]], [[4.830000e+02], [4.840000e+02]], [[4.850000e+02], [4.860000e+02]], [[4.870000e+02], [4.880000e+02]], [[4.890000e+02], [4.900000e+02]], [[4.910000e+02], [4.920000e+02]], [[4.930000e+02], [4.940000e+02]], [[4.950000e+02], [4.960000e+02]], [[4.970000e+02], [4.980000e+02]], [[4.990000e+02], [5.000000e+02]], [[5.010000e+02], [5.020000e+02]], [[5.030000e+02], [5.040000e+02]], [[5.050000e+02], [5.060000e+02]], [[5.070000e+02], [5.080000e+02]], [[5.090000e+02], [5.100000e+02]], [[5.110000e+02], [5.120000e+02]]]]]> : tensor<16x1x16x2x1xf64>}, %arg2: tensor<?x1x1x?x2xf64> {regionfuzz.value = dense<[[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]]], [[[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]], [[[[6.500000e+01, 6.600000e+01], [6.700000e+01, 6.800000e+01], [6.900000e+01, 7.000000e+01], [7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01], [7.500000e+01, 7.600000e+01], [7.700000e+01, 7.800000e+01], [7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01], [8.300000e+01, 8.400000e+01], [8.500000e+01, 8.600000e+01], [8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01], [9.100000e+01, 9.200000e+01], [9.300000e+01, 9.400000e+01], [9.500000e+01, 9.600000e+01]]]], [[[[9.700000e+01, 9.800000e+01], [9.900000e+01, 1.000000e+02], [1.010000e+02, 1.020000e+02], [1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02], [1.070000e+02, 1.080000e+02], [1.090000e+02, 1.100000e+02], [1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02], [1.150000e+02, 1.160000e+02], [1.170000e+02, 1.180000e+02], [1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02], [1.230000e+02, 1.240000e+02], [1.250000e+02, 1.260000e+02], [1.270000e+02, 1.280000e+02]]]], [[[[1.290000e+02, 1.300000e+02], [1.310000e+02, 1.320000e+02], [1.330000e+02, 1.340000e+02], [1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02], [1.390000e+02, 1.400000e+02], [1.410000e+02, 1.420000e+02], [1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02], [1.470000e+02, 1.480000e+02], [1.490000e+02, 1.500000e+02], [1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02], [1.550000e+02, 1.560000e+02], [1.570000e+02, 1.580000e+02], [1.590000e+02, 1.600000e+02]]]], [[[[1.610000e+02, 1.620000e+02], [1.630000e+02, 1.640000e+02], [1.650000e+02, 1.660000e+02], [1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02], [1.710000e+02, 1.720000e+02], [1.730000e+02, 1.740000e+02], [1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02], [1.790000e+02, 1.800000e+02], [1.810000e+02, 1.820000e+02], [1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02], [1.870000e+02, 1.880000e+02], [1.890000e+02, 1.900000e+02], [1.910000e+02, 1.920000e+02]]]], [[[[1.930000e+02, 1.940000e+02], [1.950000e+02, 1.960000e+02], [1.970000e+02, 1.980000e+02], [1.990000e+02, 2.000000e+02], [2.010000e+02, 2.020000e+02], [2.030000e+02, 2.040000e+02], [2.050000e+02, 2.060000e+02], [2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02], [2.110000e+02, 2.120000e+02], [2.130000e+02, 2.140000e+02], [2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02], [2.190000e+02, 2.200000e+02], [2.210000e+02, 2.220000e+02], [2.230000e+02, 2.240000e+02]]]], [[[[2.250000e+02, 2.260000e+02], [2.270000e+02, 2.280000e+02], [2.290000e+02, 2.300000e+02], [2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02], [2.350000e+02, 2.360000e+02], [2.370000e+02, 2.380000e+02], [2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02], [2.430000e+02, 2.440000e+02], [2.450000e+02, 2.460000e+02], [2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02], [2.510000e+02, 2.520000e+02], [2.530000e+02, 2.540000e+02], [2.550000e+02, 2.560000e+02]]]], [[[[2.570000e+02, 2.580000e+02], [2.590000e+02, 2.600000e+02], [2.610000e+02, 2.620000e+02], [2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02], [2.670000e+02, 2.680000e+02], [2.690000e+02, 2.700000e+02], [2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02], [2.750000e+02, 2.760000e+02], [2.770000e+02, 2.780000e+02], [2.790000e+02, 2.800000e+02], [2.810000e+02, 2.820000e+02], [2.830000e+02, 2.840000e+02], [2.850000e+02, 2.860000e+02], [2.870000e+02, 2.880000e+02]]]], [[[[2.890000e+02, 2.900000e+02], [2.910000e+02, 2.920000e+02], [2.930000e+02, 2.940000e+02], [2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02], [2.990000e+02, 3.000000e+02], [3.010000e+02, 3.020000e+02], [3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02], [3.070000e+02, 3.080000e+02], [3.090000e+02, 3.100000e+02], [3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02], [3.150000e+02, 3.160000e+02], [3.170000e+02, 3.180000e+02], [3.190000e+02, 3.200000e+02]]]], [[[[3.210000e+02, 3.220000e+02], [3.230000e+02, 3.240000e+02], [3.250000e+02, 3.260000e+02], [3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02], [3.310000e+02, 3.320000e+02], [3.330000e+02, 3.340000e+02], [3.350000e+02, 3.360000e+02], [3.370000e+02, 3.380000e+02], [3.390000e+02, 3.400000e+02], [3.410000e+02, 3.420000e+02], [3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02], [3.470000e+02, 3.480000e+02], [3.490000e+02, 3.500000e+02], [3.510000e+02, 3.520000e+02]]]], [[[[3.530000e+02, 3.540000e+02], [3.550000e+02, 3.560000e+02], [3.570000e+02, 3.580000e+02], [3.590000e+02, 3.600000e+02], [3.610000e+02, 3.620000e+02], [3.630000e+02, 3.640000e+02], [3.650000e+02, 3.660000e+02], [3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02], [3.710000e+02, 3.720000e+02], [3.730000e+02, 3.740000e+02], [3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02], [3.790000e+02, 3.800000e+02], [3.810000e+02, 3.820000e+02], [3.830000e+02, 3.840000e+02]]]], [[[[3.850000e+02, 3.860000e+02], [3.870000e+02, 3.880000e+02], [3.890000e+02, 3.900000e+02], [3.910000e+02, 3.920000e+02], [3.930000e+02, 3.940000e+02], [3.950000e+02, 3.960000e+02], [3.970000e+02, 3.980000e+02], [3.990000e+02, 4.000000e+02], [4.010000e+02, 4.020000e+02], [4.030000e+02, 4.040000e+02], [4.050000e+02, 4.060000e+02], [4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02], [4.110000e+02, 4.120000e+02], [4.130000e+02, 4.140000e+02], [4.150000e+02, 4.160000e+02]]]], [[[[4.170000e+02, 4.180000e+02], [4.190000e+02, 4.200000e+02], [4.210000e+02, 4.220000e+02], [4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02], [4.270000e+02, 4.280000e+02], [4.290000e+02, 4.300000e+02], [4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02], [4.350000e+02, 4.360000e+02], [4.370000e+02, 4.380000e+02], [4.390000e+02, 4.400000e+02], [4.410000e+02, 4.420000e+02], [4.430000e+02, 4.440000e+02], [4.450000e+02, 4.460000e+02], [4.470000e+02, 4.480000e+02]]]], [[[[4.490000e+02, 4.500000e+02], [4.510000e+02, 4.520000e+02], [4.530000e+02, 4.540000e+02], [4.550000e+02, 4.560000e+02], [4.570000e+02, 4.580000e+02], [4.590000e+02, 4.600000e+02], [4.610000e+02, 4.620000e+02], [4.630000e+02, 4.640000e+02], [4.650000e+02, 4.660000e+02], [4.670000e+02, 4.680000e+02], [4.690000e+02, 4.700000e+02], [4.710000e+02, 4.720000e+02], [4.730000e+02, 4.740000e+02], [4.750000e+02, 4.760000e+02], [4.770000e+02, 4.780000e+02], [4.790000e+02, 4.800000e+02]]]], [[[[4.810000e+02, 4.820000e+02], [4.830000e+02, 4.840000e+02], [4.850000e+02, 4.860000e+02], [4.870000e+02, 4.880000e+02], [4.890000e+02, 4.900000e+02], [4.910000e+02, 4.920000e+02], [4.930000e+02, 4.940000e+02], [4.950000e+02, 4.960000e+02], [4.970000e+02, 4.980000e+02], [4.990000e+02, 5.000000e+02], [5.010000e+02, 5.020000e+02], [5.030000e+02, 5.040000e+02], [5.050000e+02, 5.060000e+02], [5.070000e+02, 5.080000e+02], [5.090000e+02, 5.100000e+02], [5.110000e+02, 5.120000e+02]]]]]> : tensor<16x1x1x16x2xf64>}) {
    %c1_i8 = arith.constant 1 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %c1_i8_1 = arith.constant 1 : i8
    scf.for %arg3 = %c1_i8 to %c1_i8_0 step %c1_i8_1  : i8 {
      %0 = linalg.batch_mmt4d ins(%arg2, %arg0 : tensor<?x1x1x?x2xf64>, tensor<2x2x1x1x2xf64>) outs(%arg1 : tensor<?x1x?x2x1xf64>) -> tensor<?x1x?x2x1xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3360221387
// id: "4410d85d9ac1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'linalg.depthwise_conv_3d_ndhwc_dhwc'"
// function: "mlir::linalg::DepthwiseConv3DNdhwcDhwcOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg2, %cst : tensor<1x?x2x2x1xi32>, ten`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg2, %cst : tensor<1x?x2x2x1xi32>, ten`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.depthwise_conv_3d_ndhwc_dhwc'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a convolution","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32 {regionfuzz.value = 2 : i32}, %arg1: tensor<1x2x?x?x?xi32> {regionfuzz.value = dense<0> : tensor<1x2x4x4x4xi32>}, %arg2: tensor<1x?x2x2x1xi32> {regionfuzz.value = dense<0> : tensor<1x4x2x2x1xi32>}) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    scf.for %arg3 = %c0 to %c0 step %c4 {
      %cst = arith.constant dense<0> : tensor<1x1x2x1xi32>
      %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg2, %cst : tensor<1x?x2x2x1xi32>, tensor<1x1x2x1xi32>) outs(%arg1 : tensor<1x2x?x?x?xi32>) -> tensor<1x2x?x?x?xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2474793107
// id: "3734c2ebe3bd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'linalg.floor'"
// function: "mlir::linalg::FloorOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.floor ins(%arg1 : tensor<2x?xf64>) outs(%arg0 : tensor<?x2xf64>) -> tensor<?x2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.floor ins(%arg1 : tensor<2x?xf64>) outs(%arg0 : tensor<?x2xf64>) -> tensor<?x2xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.floor'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.floor","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<?x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01]]> : tensor<5x2xf64>}, %arg1: tensor<2x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]]> : tensor<2x6xf64>}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: f64 {regionfuzz.value = 1.000000e+00 : f64}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0 to %arg2 step %c1 {
      %0 = linalg.floor ins(%arg1 : tensor<2x?xf64>) outs(%arg0 : tensor<?x2xf64>) -> tensor<?x2xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1371301017
// id: "f11c1f79c1a2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'linalg.mul'"
// function: "mlir::linalg::MulOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.mul ins(%arg2, %cst : tensor<1x1x1x?xi8>, tensor<1x1x1x2xi8>) outs(%arg1 : tensor<1x1x1x?xi8>) -> tensor<1x1x1x?xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.mul ins(%arg2, %cst : tensor<1x1x1x?xi8>, tensor<1x1x1x2xi8>) outs(%arg1 : tensor<1x1x1x?xi8>) -> tensor<1x1x1x?xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.mul'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.mul","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: tensor<1x1x1x?xi8> {regionfuzz.value = dense<0> : tensor<1x1x1x8xi8>}, %arg2: tensor<1x1x1x?xi8> {regionfuzz.value = dense<0> : tensor<1x1x1x8xi8>}, %arg3: i8 {regionfuzz.value = 0 : i8}) {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    scf.for %arg4 = %c0_i8 to %arg3 step %c1_i8  : i8 {
      %cst = arith.constant dense<0> : tensor<1x1x1x2xi8>
      %0 = linalg.mul ins(%arg2, %cst : tensor<1x1x1x?xi8>, tensor<1x1x1x2xi8>) outs(%arg1 : tensor<1x1x1x?xi8>) -> tensor<1x1x1x?xi8>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
