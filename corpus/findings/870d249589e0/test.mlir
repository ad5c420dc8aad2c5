// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2x2x1x?x?xf32>, %arg2: index, %arg3: index) -> tensor<1x2xf32> {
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
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>
    %cst_0 = arith.constant dense<[[[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]], [[[6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02], [1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02]]]], [[[[1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02], [1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02]]], [[[1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02], [2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02]]]]]]> : tensor<1x2x2x1x8x8xf32>
    %cast = tensor.cast %cst_0 : tensor<1x2x2x1x8x8xf32> to tensor<1x2x2x1x?x?xf32>
    %c0 = arith.constant 0 : index
    %0 = call @f0(%cst, %cast, %c0, %c0) : (tensor<1x2xf32>, tensor<1x2x2x1x?x?xf32>, index, index) -> tensor<1x2xf32>
    %dim = tensor.dim %0, %c0 : tensor<1x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<1x2xf32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x2xf32>
        vector.print %extracted : f32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2

// It takes runtime verification to see the harm.
// The fault: shape or layout differs from the type in the 'tensor.cast' made from `%inserted_slice = tensor.insert_slice %collapsed into %arg0[0, 0] [%c1_3, %arg3] [1, 1] : tensor<?x?xf32> into tensor<1x2xf32>`
