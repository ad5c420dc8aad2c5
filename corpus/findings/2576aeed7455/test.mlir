// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<?x?xf64>) -> tensor<?x?xf64> {
    %transposed = linalg.transpose ins(%arg0 : tensor<?x?xf64>) outs(%arg0 : tensor<?x?xf64>) permutation = [1, 0]  {target}
    return %transposed : tensor<?x?xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01], [4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01, 5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01, 5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01, 6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01], [6.500000e+01, 6.600000e+01, 6.700000e+01, 6.800000e+01, 6.900000e+01, 7.000000e+01, 7.100000e+01, 7.200000e+01, 7.300000e+01, 7.400000e+01, 7.500000e+01, 7.600000e+01, 7.700000e+01, 7.800000e+01, 7.900000e+01, 8.000000e+01], [8.100000e+01, 8.200000e+01, 8.300000e+01, 8.400000e+01, 8.500000e+01, 8.600000e+01, 8.700000e+01, 8.800000e+01, 8.900000e+01, 9.000000e+01, 9.100000e+01, 9.200000e+01, 9.300000e+01, 9.400000e+01, 9.500000e+01, 9.600000e+01], [9.700000e+01, 9.800000e+01, 9.900000e+01, 1.000000e+02, 1.010000e+02, 1.020000e+02, 1.030000e+02, 1.040000e+02, 1.050000e+02, 1.060000e+02, 1.070000e+02, 1.080000e+02, 1.090000e+02, 1.100000e+02, 1.110000e+02, 1.120000e+02], [1.130000e+02, 1.140000e+02, 1.150000e+02, 1.160000e+02, 1.170000e+02, 1.180000e+02, 1.190000e+02, 1.200000e+02, 1.210000e+02, 1.220000e+02, 1.230000e+02, 1.240000e+02, 1.250000e+02, 1.260000e+02, 1.270000e+02, 1.280000e+02], [1.290000e+02, 1.300000e+02, 1.310000e+02, 1.320000e+02, 1.330000e+02, 1.340000e+02, 1.350000e+02, 1.360000e+02, 1.370000e+02, 1.380000e+02, 1.390000e+02, 1.400000e+02, 1.410000e+02, 1.420000e+02, 1.430000e+02, 1.440000e+02], [1.450000e+02, 1.460000e+02, 1.470000e+02, 1.480000e+02, 1.490000e+02, 1.500000e+02, 1.510000e+02, 1.520000e+02, 1.530000e+02, 1.540000e+02, 1.550000e+02, 1.560000e+02, 1.570000e+02, 1.580000e+02, 1.590000e+02, 1.600000e+02], [1.610000e+02, 1.620000e+02, 1.630000e+02, 1.640000e+02, 1.650000e+02, 1.660000e+02, 1.670000e+02, 1.680000e+02, 1.690000e+02, 1.700000e+02, 1.710000e+02, 1.720000e+02, 1.730000e+02, 1.740000e+02, 1.750000e+02, 1.760000e+02], [1.770000e+02, 1.780000e+02, 1.790000e+02, 1.800000e+02, 1.810000e+02, 1.820000e+02, 1.830000e+02, 1.840000e+02, 1.850000e+02, 1.860000e+02, 1.870000e+02, 1.880000e+02, 1.890000e+02, 1.900000e+02, 1.910000e+02, 1.920000e+02], [1.930000e+02, 1.940000e+02, 1.950000e+02, 1.960000e+02, 1.970000e+02, 1.980000e+02, 1.990000e+02, 2.000000e+02, 2.010000e+02, 2.020000e+02, 2.030000e+02, 2.040000e+02, 2.050000e+02, 2.060000e+02, 2.070000e+02, 2.080000e+02], [2.090000e+02, 2.100000e+02, 2.110000e+02, 2.120000e+02, 2.130000e+02, 2.140000e+02, 2.150000e+02, 2.160000e+02, 2.170000e+02, 2.180000e+02, 2.190000e+02, 2.200000e+02, 2.210000e+02, 2.220000e+02, 2.230000e+02, 2.240000e+02], [2.250000e+02, 2.260000e+02, 2.270000e+02, 2.280000e+02, 2.290000e+02, 2.300000e+02, 2.310000e+02, 2.320000e+02, 2.330000e+02, 2.340000e+02, 2.350000e+02, 2.360000e+02, 2.370000e+02, 2.380000e+02, 2.390000e+02, 2.400000e+02], [2.410000e+02, 2.420000e+02, 2.430000e+02, 2.440000e+02, 2.450000e+02, 2.460000e+02, 2.470000e+02, 2.480000e+02, 2.490000e+02, 2.500000e+02, 2.510000e+02, 2.520000e+02, 2.530000e+02, 2.540000e+02, 2.550000e+02, 2.560000e+02]]> : tensor<16x16xf64>
    %cast = tensor.cast %cst : tensor<16x16xf64> to tensor<?x?xf64>
    %0 = call @f0(%cast) : (tensor<?x?xf64>) -> tensor<?x?xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<?x?xf64>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x?xf64>
        vector.print %extracted : f64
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

// CHECK: 1
// CHECK: 17
// CHECK: 33
// CHECK: 49
// CHECK: 65
// CHECK: 81
// CHECK: 97
// CHECK: 113
// CHECK: 129
// CHECK: 145
// CHECK: 161
// CHECK: 177
// CHECK: 193
// CHECK: 209
// CHECK: 225
// CHECK: 241
// CHECK: 2
// CHECK: 18
// CHECK: 34
// CHECK: 50
// CHECK: 66
// CHECK: 82
// CHECK: 98
// CHECK: 114
// CHECK: 130
// CHECK: 146
// CHECK: 162
// CHECK: 178
// CHECK: 194
// CHECK: 210
// CHECK: 226
// CHECK: 242
// CHECK: 3
// CHECK: 19
// CHECK: 35
// CHECK: 51
// CHECK: 67
// CHECK: 83
// CHECK: 99
// CHECK: 115
// CHECK: 131
// CHECK: 147
// CHECK: 163
// CHECK: 179
// CHECK: 195
// CHECK: 211
// CHECK: 227
// CHECK: 243
// CHECK: 4
// CHECK: 20
// CHECK: 36
// CHECK: 52
// CHECK: 68
// CHECK: 84
// CHECK: 100
// CHECK: 116
// CHECK: 132
// CHECK: 148
// CHECK: 164
// CHECK: 180
// CHECK: 196
// CHECK: 212
// CHECK: 228
// CHECK: 244
// CHECK: 5
// CHECK: 21
// CHECK: 37
// CHECK: 53
// CHECK: 69
// CHECK: 85
// CHECK: 101
// CHECK: 117
// CHECK: 133
// CHECK: 149
// CHECK: 165
// CHECK: 181
// CHECK: 197
// CHECK: 213
// CHECK: 229
// CHECK: 245
// CHECK: 6
// CHECK: 22
// CHECK: 38
// CHECK: 54
// CHECK: 70
// CHECK: 86
// CHECK: 102
// CHECK: 118
// CHECK: 134
// CHECK: 150
// CHECK: 166
// CHECK: 182
// CHECK: 198
// CHECK: 214
// CHECK: 230
// CHECK: 246
// CHECK: 7
// CHECK: 23
// CHECK: 39
// CHECK: 55
// CHECK: 71
// CHECK: 87
// CHECK: 103
// CHECK: 119
// CHECK: 135
// CHECK: 151
// CHECK: 167
// CHECK: 183
// CHECK: 199
// CHECK: 215
// CHECK: 231
// CHECK: 247
// CHECK: 8
// CHECK: 24
// CHECK: 40
// CHECK: 56
// CHECK: 72
// CHECK: 88
// CHECK: 104
// CHECK: 120
// CHECK: 136
// CHECK: 152
// CHECK: 168
// CHECK: 184
// CHECK: 200
// CHECK: 216
// CHECK: 232
// CHECK: 248
// CHECK: 9
// CHECK: 25
// CHECK: 41
// CHECK: 57
// CHECK: 73
// CHECK: 89
// CHECK: 105
// CHECK: 121
// CHECK: 137
// CHECK: 153
// CHECK: 169
// CHECK: 185
// CHECK: 201
// CHECK: 217
// CHECK: 233
// CHECK: 249
// CHECK: 10
// CHECK: 26
// CHECK: 42
// CHECK: 58
// CHECK: 74
// CHECK: 90
// CHECK: 106
// CHECK: 122
// CHECK: 138
// CHECK: 154
// CHECK: 170
// CHECK: 186
// CHECK: 202
// CHECK: 218
// CHECK: 234
// CHECK: 250
// CHECK: 11
// CHECK: 27
// CHECK: 43
// CHECK: 59
// CHECK: 75
// CHECK: 91
// CHECK: 107
// CHECK: 123
// CHECK: 139
// CHECK: 155
// CHECK: 171
// CHECK: 187
// CHECK: 203
// CHECK: 219
// CHECK: 235
// CHECK: 251
// CHECK: 12
// CHECK: 28
// CHECK: 44
// CHECK: 60
// CHECK: 76
// CHECK: 92
// CHECK: 108
// CHECK: 124
// CHECK: 140
// CHECK: 156
// CHECK: 172
// CHECK: 188
// CHECK: 204
// CHECK: 220
// CHECK: 236
// CHECK: 252
// CHECK: 13
// CHECK: 29
// CHECK: 45
// CHECK: 61
// CHECK: 77
// CHECK: 93
// CHECK: 109
// CHECK: 125
// CHECK: 141
// CHECK: 157
// CHECK: 173
// CHECK: 189
// CHECK: 205
// CHECK: 221
// CHECK: 237
// CHECK: 253
// CHECK: 14
// CHECK: 30
// CHECK: 46
// CHECK: 62
// CHECK: 78
// CHECK: 94
// CHECK: 110
// CHECK: 126
// CHECK: 142
// CHECK: 158
// CHECK: 174
// CHECK: 190
// CHECK: 206
// CHECK: 222
// CHECK: 238
// CHECK: 254
// CHECK: 15
// CHECK: 31
// CHECK: 47
// CHECK: 63
// CHECK: 79
// CHECK: 95
// CHECK: 111
// CHECK: 127
// CHECK: 143
// CHECK: 159
// CHECK: 175
// CHECK: 191
// CHECK: 207
// CHECK: 223
// CHECK: 239
// CHECK: 255
// CHECK: 16
// CHECK: 32
// CHECK: 48
// CHECK: 64
// CHECK: 80
// CHECK: 96
// CHECK: 112
// CHECK: 128
// CHECK: 144
// CHECK: 160
// CHECK: 176
// CHECK: 192
// CHECK: 208
// CHECK: 224
// CHECK: 240
// CHECK: 256
