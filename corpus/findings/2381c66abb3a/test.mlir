// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: tensor<?x?x?xf64>, %arg1: tensor<?x?xf64>, %arg2: tensor<?x?x?xf64>) -> tensor<?x?x?xf64> {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] {target} ins(%arg2, %arg1 : tensor<?x?x?xf64>, tensor<?x?xf64>) outs(%arg0 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.contract"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [2, 1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01], [6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01], [7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01], [7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01]], [[8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01], [8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01], [9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02], [1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02], [1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02], [1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02]], [[1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02], [1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02], [1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02], [1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02], [1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02], [1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02], [1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02], [1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02]], [[1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02], [1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02], [1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02], [1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02], [1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02], [1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02], [1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02], [1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02]], [[2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02], [2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02], [2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02], [2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02], [2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02], [2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02], [2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02], [2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02]], [[2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02], [2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02], [2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02], [2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02], [2.570000e+02, 2.580000e+02, 2.590000e+02, 2.600000e+02], [2.610000e+02, 2.620000e+02, 2.630000e+02, 2.640000e+02], [2.650000e+02, 2.660000e+02, 2.670000e+02, 2.680000e+02], [2.690000e+02, 2.700000e+02, 2.710000e+02, 2.720000e+02], [2.730000e+02, 2.740000e+02, 2.750000e+02, 2.760000e+02], [2.770000e+02, 2.780000e+02, 2.790000e+02, 2.800000e+02]], [[2.810000e+02, 2.820000e+02, 2.830000e+02, 2.840000e+02], [2.850000e+02, 2.860000e+02, 2.870000e+02, 2.880000e+02], [2.890000e+02, 2.900000e+02, 2.910000e+02, 2.920000e+02], [2.930000e+02, 2.940000e+02, 2.950000e+02, 2.960000e+02], [2.970000e+02, 2.980000e+02, 2.990000e+02, 3.000000e+02], [3.010000e+02, 3.020000e+02, 3.030000e+02, 3.040000e+02], [3.050000e+02, 3.060000e+02, 3.070000e+02, 3.080000e+02], [3.090000e+02, 3.100000e+02, 3.110000e+02, 3.120000e+02], [3.130000e+02, 3.140000e+02, 3.150000e+02, 3.160000e+02], [3.170000e+02, 3.180000e+02, 3.190000e+02, 3.200000e+02]], [[3.210000e+02, 3.220000e+02, 3.230000e+02, 3.240000e+02], [3.250000e+02, 3.260000e+02, 3.270000e+02, 3.280000e+02], [3.290000e+02, 3.300000e+02, 3.310000e+02, 3.320000e+02], [3.330000e+02, 3.340000e+02, 3.350000e+02, 3.360000e+02], [3.370000e+02, 3.380000e+02, 3.390000e+02, 3.400000e+02], [3.410000e+02, 3.420000e+02, 3.430000e+02, 3.440000e+02], [3.450000e+02, 3.460000e+02, 3.470000e+02, 3.480000e+02], [3.490000e+02, 3.500000e+02, 3.510000e+02, 3.520000e+02], [3.530000e+02, 3.540000e+02, 3.550000e+02, 3.560000e+02], [3.570000e+02, 3.580000e+02, 3.590000e+02, 3.600000e+02]], [[3.610000e+02, 3.620000e+02, 3.630000e+02, 3.640000e+02], [3.650000e+02, 3.660000e+02, 3.670000e+02, 3.680000e+02], [3.690000e+02, 3.700000e+02, 3.710000e+02, 3.720000e+02], [3.730000e+02, 3.740000e+02, 3.750000e+02, 3.760000e+02], [3.770000e+02, 3.780000e+02, 3.790000e+02, 3.800000e+02], [3.810000e+02, 3.820000e+02, 3.830000e+02, 3.840000e+02], [3.850000e+02, 3.860000e+02, 3.870000e+02, 3.880000e+02], [3.890000e+02, 3.900000e+02, 3.910000e+02, 3.920000e+02], [3.930000e+02, 3.940000e+02, 3.950000e+02, 3.960000e+02], [3.970000e+02, 3.980000e+02, 3.990000e+02, 4.000000e+02]], [[4.010000e+02, 4.020000e+02, 4.030000e+02, 4.040000e+02], [4.050000e+02, 4.060000e+02, 4.070000e+02, 4.080000e+02], [4.090000e+02, 4.100000e+02, 4.110000e+02, 4.120000e+02], [4.130000e+02, 4.140000e+02, 4.150000e+02, 4.160000e+02], [4.170000e+02, 4.180000e+02, 4.190000e+02, 4.200000e+02], [4.210000e+02, 4.220000e+02, 4.230000e+02, 4.240000e+02], [4.250000e+02, 4.260000e+02, 4.270000e+02, 4.280000e+02], [4.290000e+02, 4.300000e+02, 4.310000e+02, 4.320000e+02], [4.330000e+02, 4.340000e+02, 4.350000e+02, 4.360000e+02], [4.370000e+02, 4.380000e+02, 4.390000e+02, 4.400000e+02]]]> : tensor<11x10x4xf64>
    %cast = tensor.cast %cst : tensor<11x10x4xf64> to tensor<?x?x?xf64>
    %cst_0 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01]]> : tensor<3x10xf64>
    %cast_1 = tensor.cast %cst_0 : tensor<3x10xf64> to tensor<?x?xf64>
    %cst_2 = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01]], [[3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01]], [[6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01], [6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01]], [[7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01], [7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01]], [[8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01], [8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01], [9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01]], [[9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02], [1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02], [1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02]], [[1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02], [1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02]], [[1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02], [1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02]]]> : tensor<11x3x4xf64>
    %cast_3 = tensor.cast %cst_2 : tensor<11x3x4xf64> to tensor<?x?x?xf64>
    %0 = call @f0(%cast, %cast_1, %cast_3) : (tensor<?x?x?xf64>, tensor<?x?xf64>, tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?x?xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = tensor.dim %0, %c1 : tensor<?x?x?xf64>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = tensor.dim %0, %c2 : tensor<?x?x?xf64>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<?x?x?xf64>
          vector.print %extracted : f64
        }
      }
    }
    return
  }
  module @lowering attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @lower(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
      %1 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op_0, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 {lowerUnpadLikeWithExtractSlice = false} : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
      %2 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3 = transform.structured.decompose_interface %2 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// CHECK: 246
// CHECK: 280
// CHECK: 314
// CHECK: 348
// CHECK: 265
// CHECK: 302
// CHECK: 339
// CHECK: 376
// CHECK: 284
// CHECK: 324
// CHECK: 364
// CHECK: 404
// CHECK: 303
// CHECK: 346
// CHECK: 389
// CHECK: 432
// CHECK: 322
// CHECK: 368
// CHECK: 414
// CHECK: 460
// CHECK: 341
// CHECK: 390
// CHECK: 439
// CHECK: 488
// CHECK: 360
// CHECK: 412
// CHECK: 464
// CHECK: 516
// CHECK: 379
// CHECK: 434
// CHECK: 489
// CHECK: 544
// CHECK: 398
// CHECK: 456
// CHECK: 514
// CHECK: 572
// CHECK: 417
// CHECK: 478
// CHECK: 539
// CHECK: 600
// CHECK: 682
// CHECK: 716
// CHECK: 750
// CHECK: 784
// CHECK: 737
// CHECK: 774
// CHECK: 811
// CHECK: 848
// CHECK: 792
// CHECK: 832
// CHECK: 872
// CHECK: 912
// CHECK: 847
// CHECK: 890
// CHECK: 933
// CHECK: 976
// CHECK: 902
// CHECK: 948
// CHECK: 994
// CHECK: 1040
// CHECK: 957
// CHECK: 1006
// CHECK: 1055
// CHECK: 1104
// CHECK: 1012
// CHECK: 1064
// CHECK: 1116
// CHECK: 1168
// CHECK: 1067
// CHECK: 1122
// CHECK: 1177
// CHECK: 1232
// CHECK: 1122
// CHECK: 1180
// CHECK: 1238
// CHECK: 1296
// CHECK: 1177
// CHECK: 1238
// CHECK: 1299
// CHECK: 1360
// CHECK: 1118
// CHECK: 1152
// CHECK: 1186
// CHECK: 1220
// CHECK: 1209
// CHECK: 1246
// CHECK: 1283
// CHECK: 1320
// CHECK: 1300
// CHECK: 1340
// CHECK: 1380
// CHECK: 1420
// CHECK: 1391
// CHECK: 1434
// CHECK: 1477
// CHECK: 1520
// CHECK: 1482
// CHECK: 1528
// CHECK: 1574
// CHECK: 1620
// CHECK: 1573
// CHECK: 1622
// CHECK: 1671
// CHECK: 1720
// CHECK: 1664
// CHECK: 1716
// CHECK: 1768
// CHECK: 1820
// CHECK: 1755
// CHECK: 1810
// CHECK: 1865
// CHECK: 1920
// CHECK: 1846
// CHECK: 1904
// CHECK: 1962
// CHECK: 2020
// CHECK: 1937
// CHECK: 1998
// CHECK: 2059
// CHECK: 2120
// CHECK: 1554
// CHECK: 1588
// CHECK: 1622
// CHECK: 1656
// CHECK: 1681
// CHECK: 1718
// CHECK: 1755
// CHECK: 1792
// CHECK: 1808
// CHECK: 1848
// CHECK: 1888
// CHECK: 1928
// CHECK: 1935
// CHECK: 1978
// CHECK: 2021
// CHECK: 2064
// CHECK: 2062
// CHECK: 2108
// CHECK: 2154
// CHECK: 2200
// CHECK: 2189
// CHECK: 2238
// CHECK: 2287
// CHECK: 2336
// CHECK: 2316
// CHECK: 2368
// CHECK: 2420
// CHECK: 2472
// CHECK: 2443
// CHECK: 2498
// CHECK: 2553
// CHECK: 2608
// CHECK: 2570
// CHECK: 2628
// CHECK: 2686
// CHECK: 2744
// CHECK: 2697
// CHECK: 2758
// CHECK: 2819
// CHECK: 2880
// CHECK: 1990
// CHECK: 2024
// CHECK: 2058
// CHECK: 2092
// CHECK: 2153
// CHECK: 2190
// CHECK: 2227
// CHECK: 2264
// CHECK: 2316
// CHECK: 2356
// CHECK: 2396
// CHECK: 2436
// CHECK: 2479
// CHECK: 2522
// CHECK: 2565
// CHECK: 2608
// CHECK: 2642
// CHECK: 2688
// CHECK: 2734
// CHECK: 2780
// CHECK: 2805
// CHECK: 2854
// CHECK: 2903
// CHECK: 2952
// CHECK: 2968
// CHECK: 3020
// CHECK: 3072
// CHECK: 3124
// CHECK: 3131
// CHECK: 3186
// CHECK: 3241
// CHECK: 3296
// CHECK: 3294
// CHECK: 3352
// CHECK: 3410
// CHECK: 3468
// CHECK: 3457
// CHECK: 3518
// CHECK: 3579
// CHECK: 3640
// CHECK: 2426
// CHECK: 2460
// CHECK: 2494
// CHECK: 2528
// CHECK: 2625
// CHECK: 2662
// CHECK: 2699
// CHECK: 2736
// CHECK: 2824
// CHECK: 2864
// CHECK: 2904
// CHECK: 2944
// CHECK: 3023
// CHECK: 3066
// CHECK: 3109
// CHECK: 3152
// CHECK: 3222
// CHECK: 3268
// CHECK: 3314
// CHECK: 3360
// CHECK: 3421
// CHECK: 3470
// CHECK: 3519
// CHECK: 3568
// CHECK: 3620
// CHECK: 3672
// CHECK: 3724
// CHECK: 3776
// CHECK: 3819
// CHECK: 3874
// CHECK: 3929
// CHECK: 3984
// CHECK: 4018
// CHECK: 4076
// CHECK: 4134
// CHECK: 4192
// CHECK: 4217
// CHECK: 4278
// CHECK: 4339
// CHECK: 4400
// CHECK: 2862
// CHECK: 2896
// CHECK: 2930
// CHECK: 2964
// CHECK: 3097
// CHECK: 3134
// CHECK: 3171
// CHECK: 3208
// CHECK: 3332
// CHECK: 3372
// CHECK: 3412
// CHECK: 3452
// CHECK: 3567
// CHECK: 3610
// CHECK: 3653
// CHECK: 3696
// CHECK: 3802
// CHECK: 3848
// CHECK: 3894
// CHECK: 3940
// CHECK: 4037
// CHECK: 4086
// CHECK: 4135
// CHECK: 4184
// CHECK: 4272
// CHECK: 4324
// CHECK: 4376
// CHECK: 4428
// CHECK: 4507
// CHECK: 4562
// CHECK: 4617
// CHECK: 4672
// CHECK: 4742
// CHECK: 4800
// CHECK: 4858
// CHECK: 4916
// CHECK: 4977
// CHECK: 5038
// CHECK: 5099
// CHECK: 5160
// CHECK: 3298
// CHECK: 3332
// CHECK: 3366
// CHECK: 3400
// CHECK: 3569
// CHECK: 3606
// CHECK: 3643
// CHECK: 3680
// CHECK: 3840
// CHECK: 3880
// CHECK: 3920
// CHECK: 3960
// CHECK: 4111
// CHECK: 4154
// CHECK: 4197
// CHECK: 4240
// CHECK: 4382
// CHECK: 4428
// CHECK: 4474
// CHECK: 4520
// CHECK: 4653
// CHECK: 4702
// CHECK: 4751
// CHECK: 4800
// CHECK: 4924
// CHECK: 4976
// CHECK: 5028
// CHECK: 5080
// CHECK: 5195
// CHECK: 5250
// CHECK: 5305
// CHECK: 5360
// CHECK: 5466
// CHECK: 5524
// CHECK: 5582
// CHECK: 5640
// CHECK: 5737
// CHECK: 5798
// CHECK: 5859
// CHECK: 5920
// CHECK: 3734
// CHECK: 3768
// CHECK: 3802
// CHECK: 3836
// CHECK: 4041
// CHECK: 4078
// CHECK: 4115
// CHECK: 4152
// CHECK: 4348
// CHECK: 4388
// CHECK: 4428
// CHECK: 4468
// CHECK: 4655
// CHECK: 4698
// CHECK: 4741
// CHECK: 4784
// CHECK: 4962
// CHECK: 5008
// CHECK: 5054
// CHECK: 5100
// CHECK: 5269
// CHECK: 5318
// CHECK: 5367
// CHECK: 5416
// CHECK: 5576
// CHECK: 5628
// CHECK: 5680
// CHECK: 5732
// CHECK: 5883
// CHECK: 5938
// CHECK: 5993
// CHECK: 6048
// CHECK: 6190
// CHECK: 6248
// CHECK: 6306
// CHECK: 6364
// CHECK: 6497
// CHECK: 6558
// CHECK: 6619
// CHECK: 6680
// CHECK: 4170
// CHECK: 4204
// CHECK: 4238
// CHECK: 4272
// CHECK: 4513
// CHECK: 4550
// CHECK: 4587
// CHECK: 4624
// CHECK: 4856
// CHECK: 4896
// CHECK: 4936
// CHECK: 4976
// CHECK: 5199
// CHECK: 5242
// CHECK: 5285
// CHECK: 5328
// CHECK: 5542
// CHECK: 5588
// CHECK: 5634
// CHECK: 5680
// CHECK: 5885
// CHECK: 5934
// CHECK: 5983
// CHECK: 6032
// CHECK: 6228
// CHECK: 6280
// CHECK: 6332
// CHECK: 6384
// CHECK: 6571
// CHECK: 6626
// CHECK: 6681
// CHECK: 6736
// CHECK: 6914
// CHECK: 6972
// CHECK: 7030
// CHECK: 7088
// CHECK: 7257
// CHECK: 7318
// CHECK: 7379
// CHECK: 7440
// CHECK: 4606
// CHECK: 4640
// CHECK: 4674
// CHECK: 4708
// CHECK: 4985
// CHECK: 5022
// CHECK: 5059
// CHECK: 5096
// CHECK: 5364
// CHECK: 5404
// CHECK: 5444
// CHECK: 5484
// CHECK: 5743
// CHECK: 5786
// CHECK: 5829
// CHECK: 5872
// CHECK: 6122
// CHECK: 6168
// CHECK: 6214
// CHECK: 6260
// CHECK: 6501
// CHECK: 6550
// CHECK: 6599
// CHECK: 6648
// CHECK: 6880
// CHECK: 6932
// CHECK: 6984
// CHECK: 7036
// CHECK: 7259
// CHECK: 7314
// CHECK: 7369
// CHECK: 7424
// CHECK: 7638
// CHECK: 7696
// CHECK: 7754
// CHECK: 7812
// CHECK: 8017
// CHECK: 8078
// CHECK: 8139
// CHECK: 8200
