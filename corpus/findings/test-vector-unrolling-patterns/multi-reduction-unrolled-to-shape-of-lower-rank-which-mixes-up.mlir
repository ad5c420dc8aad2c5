// regionfuzz-fault: version=1
// fault: A `multi_reduction` is unrolled to a shape of a lower rank, which mixes up its reduced dimensions.
// upstream: 216799 217513

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1086696378
// id: "644b829fcb92"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "expected offsets of same size as destination vector rank"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2x2xi16>, %arg1: vector<2x2xi16>) -> vector<2x2xi16> {
    %0 = vector.multi_reduction <minui>, %arg0, %arg1 [1] : vector<2x2x2xi16> to vector<2x2xi16>
    return %0 : vector<2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=561778615
// id: "097a42a23a45"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "expected sum_ dimension _ to be confined to [_)"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<1xf64>, %arg1: vector<1x2x4xf64>) -> vector<1xf64> {
    %0 = vector.multi_reduction <add>, %arg1, %arg0 [1, 2] : vector<1x2x4xf64> to vector<1xf64>
    return %0 : vector<1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3960395785
// id: "4d5db1115dfd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.multi_reduction <minui>, %arg1, %arg0 [0, 2] : vector<2x2x2xi32> to vector<2xi32>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<0> : vector<2xi32>`"
// firstDifference.actual: "0 in element 1"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.multi_reduction"]
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[2147483647, 2]> : tensor<2xi32>}, %arg1: vector<2x2x2xi32> {regionfuzz.value = dense<[[[-1975667269, 0], [-614828815, 1249409741]], [[-1639278247, -1614053968], [2147483647, -2126555658]]]> : tensor<2x2x2xi32>}) -> vector<2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = vector.multi_reduction <minui>, %arg1, %arg0 [0, 2] : vector<2x2x2xi32> to vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3601606562
// id: "5b61b3e3140e"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns{unroll-order=1 unroll-based-on-type=false}))"
// blame: "UnrollMultiReductionPattern"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 85
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "Segmentation fault"
// signature.exact: true
// signature.partial: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map5 = affine_map<(d0, d1, d2) -> (d0)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global @g0 : memref<2x1x16xf32> = dense<7.000000e+00>
  func.func @f1(%arg0: vector<16xf32>, %arg1: memref<16x4xf32>, %arg2: i64, %arg3: i1, %arg4: memref<4x16xf32>, %arg5: index, %arg6: tensor<1x3xf32>, %arg7: tensor<2x4x1x2xf32>, %arg8: vector<2x4xf32>, %arg9: tensor<4x4x4xf32>, %arg10: tensor<4x2xf32>, %arg11: vector<2xf32>) -> (f32, tensor<4x2x4xf32>) {
    %c0 = arith.constant 0 : index
    %c-1_i64 = arith.constant -1 : i64
    %c15 = arith.constant 15 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c2_i64 = arith.constant 2 : i64
    %c-9223372036854775806 = arith.constant -9223372036854775806 : index
    %c1268467985619120849 = arith.constant 1268467985619120849 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c1 = arith.constant 1 : index
    %0 = memref.get_global @g0 : memref<2x1x16xf32>
    %cst_1 = arith.constant 1.000000e+00 : f32
    %1 = vector.multi_reduction <add>, %arg0, %cst_1 [0] : vector<16xf32> to f32
    %2 = vector.transfer_read %arg1[%c0, %c0], %1 {in_bounds = [true, true]} : memref<16x4xf32>, vector<16x4xf32>
    %3 = vector.transpose %2, [0, 1] : vector<16x4xf32> to vector<16x4xf32>
    %4 = arith.subi %arg2, %c-1_i64 : i64
    %5:2 = scf.if %arg3 -> (i64, vector<2x4xf32>) {
      %12 = vector.shuffle %3, %3 [5, 6] : vector<16x4xf32>, vector<16x4xf32>
      %13 = arith.subi %4, %arg2 : i64
      %14 = arith.andi %arg5, %c15 : index
      %15 = vector.transfer_read %arg4[%c0, %14], %1 {in_bounds = [true, false]} : memref<4x16xf32>, vector<3x16xf32>
      vector.transfer_write %15, %arg4[%c0, %14] {in_bounds = [true, false]} : vector<3x16xf32>, memref<4x16xf32>
      scf.yield %13, %12 : i64, vector<2x4xf32>
    } else {
      %cst_2 = arith.constant dense<[[[[1.000000e+00, 6.000000e+00], [-1.000000e+00, -3.000000e+00], [3.000000e+00, 3.000000e+00], [-1.000000e+00, -4.000000e+00]], [[2.000000e+00, 8.000000e+00], [4.000000e+00, 7.000000e+00], [6.000000e+00, 9.000000e+00], [-3.000000e+00, -1.000000e+00]], [[-1.000000e+00, 4.000000e+00], [7.000000e+00, 9.000000e+00], [-2.000000e+00, 2.000000e+00], [8.000000e+00, 4.000000e+00]], [[5.000000e+00, 2.000000e+00], [-4.000000e+00, -3.000000e+00], [0.000000e+00, -2.000000e+00], [8.000000e+00, 3.000000e+00]]], [[[-2.000000e+00, 9.000000e+00], [3.000000e+00, -1.000000e+00], [7.000000e+00, 1.000000e+00], [0.000000e+00, 9.000000e+00]], [[1.000000e+00, 9.000000e+00], [0.000000e+00, -1.000000e+00], [-2.000000e+00, 3.000000e+00], [6.000000e+00, -2.000000e+00]], [[-3.000000e+00, 1.000000e+00], [9.000000e+00, 1.000000e+00], [-3.000000e+00, 6.000000e+00], [-2.000000e+00, 6.000000e+00]], [[8.000000e+00, 1.000000e+00], [7.000000e+00, 5.000000e+00], [7.000000e+00, -2.000000e+00], [2.000000e+00, -1.000000e+00]]]]> : tensor<2x4x4x2xf32>
      %12 = linalg.pooling_nhwc_min {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cst_2, %arg6 : tensor<2x4x4x2xf32>, tensor<1x3xf32>) outs(%arg7 : tensor<2x4x1x2xf32>) -> tensor<2x4x1x2xf32>
      %cst_3 = arith.constant dense<[[[[1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00]], [[7.000000e+00, 1.000000e+00]]], [[[2.000000e+00, 3.000000e+00]], [[4.000000e+00, 5.000000e+00]], [[6.000000e+00, 7.000000e+00]], [[1.000000e+00, 2.000000e+00]]]]> : tensor<2x4x1x2xf32>
      %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
      %13 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%12, %cst_3 : tensor<2x4x1x2xf32>, tensor<2x4x1x2xf32>) outs(%cst_4 : tensor<f32>) {
      ^bb0(%in: f32, %in_5: f32, %out: f32):
        %16 = arith.mulf %in, %in_5 : f32
        %17 = arith.addf %out, %16 : f32
        linalg.yield %17 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %13[] : tensor<f32>
      %14 = arith.cmpf olt, %extracted, %cst : f32
      %15 = arith.extui %14 : i1 to i64
      scf.yield %15, %arg8 : i64, vector<2x4xf32>
    }
    %6 = tensor.empty() : tensor<4x2x4xf32>
    %7 = linalg.fill ins(%cst_0 : f32) outs(%6 : tensor<4x2x4xf32>) -> tensor<4x2x4xf32>
    %8 = linalg.contract indexing_maps = [#map2, #map3, #map4] ins(%arg9, %arg10 : tensor<4x4x4xf32>, tensor<4x2xf32>) outs(%7 : tensor<4x2x4xf32>) -> tensor<4x2x4xf32>
    %9 = arith.cmpi ult, %5#0, %c2_i64 : i64
    %10:2 = scf.if %9 -> (f32, tensor<4x2x4xf32>) {
      %12:3 = scf.for %arg12 = %c-9223372036854775806 to %c1268467985619120849 step %c5270498306774157604 iter_args(%arg13 = %1, %arg14 = %1, %arg15 = %1) -> (f32, f32, f32) {
        %cst_3 = arith.constant -0.000000e+00 : f32
        scf.yield %1, %cst_3, %1 : f32, f32, f32
      }
      %cst_2 = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 3.000000e+00], [1.000000e+00, 2.000000e+00, 3.000000e+00, 1.000000e+00]], [[3.000000e+00, 3.000000e+00, 1.000000e+00, 2.000000e+00], [1.000000e+00, 2.000000e+00, 1.000000e+00, 2.000000e+00]], [[1.000000e+00, 3.000000e+00, 3.000000e+00, 2.000000e+00], [3.000000e+00, 2.000000e+00, 3.000000e+00, 2.000000e+00]], [[2.000000e+00, 2.000000e+00, 3.000000e+00, 3.000000e+00], [3.000000e+00, 3.000000e+00, 2.000000e+00, 3.000000e+00]]]> : tensor<4x2x4xf32>
      %13 = tensor.empty() : tensor<4x2x4xf32>
      %14 = linalg.powf ins(%8, %cst_2 : tensor<4x2x4xf32>, tensor<4x2x4xf32>) outs(%13 : tensor<4x2x4xf32>) -> tensor<4x2x4xf32>
      %15 = arith.addf %12#1, %12#2 : f32
      %16 = arith.addf %12#0, %15 : f32
      scf.yield %16, %14 : f32, tensor<4x2x4xf32>
    } else {
      %12 = vector.broadcast %5#1 : vector<2x4xf32> to vector<4x2x4xf32>
      %13 = arith.negf %12 : vector<4x2x4xf32>
      %14 = vector.multi_reduction <maximumf>, %13, %arg11 [0, 2] : vector<4x2x4xf32> to vector<2xf32>
      %15 = vector.multi_reduction <add>, %14, %1 [0] : vector<2xf32> to f32
      %16 = vector.step : vector<2xindex>
      %17 = vector.broadcast %c1 : index to vector<2xindex>
      %18 = arith.cmpi ugt, %16, %17 : vector<2xindex>
      %19 = arith.select %18, %arg11, %arg11 : vector<2xi1>, vector<2xf32>
      %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
      %20 = arith.mulf %19, %cst_2 : vector<2xf32>
      %21 = vector.reduction <add>, %20 : vector<2xf32> into f32
      %22 = arith.addf %21, %15 : f32
      scf.yield %22, %8 : f32, tensor<4x2x4xf32>
    }
    %11 = arith.cmpi sle, %5#0, %arg2 : i64
    scf.if %11 {
      %cst_2 = arith.constant 1.000000e+30 : f32
      %12 = vector.transfer_read %0[%c0, %c0, %c0], %cst_2 {in_bounds = [true], permutation_map = #map5} : memref<2x1x16xf32>, vector<1xf32>
      %cst_3 = arith.constant dense<0.000000e+00> : vector<1xf32>
      %13 = arith.mulf %12, %cst_3 : vector<1xf32>
      %14 = arith.andi %arg5, %c15 : index
      %cst_4 = arith.constant dense<0.000000e+00> : vector<2x1xf32>
      vector.transfer_write %cst_4, %0[%c0, %c0, %14] {in_bounds = [true, false], permutation_map = #map6} : vector<2x1xf32>, memref<2x1x16xf32>
      vector.transfer_write %13, %0[%c0, %c0, %c0] {in_bounds = [true], permutation_map = #map5} : vector<1xf32>, memref<2x1x16xf32>
    } else {
    }
    return %10#0, %10#1 : f32, tensor<4x2x4xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns{unroll-order=1 unroll-based-on-type=false}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1704998250
// id: "e8eec1c05cc4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "expected offsets of same size as destination vector rank"
// signature.context: ["vector.broadcast","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xf64>, %arg1: vector<4x4xi8>, %arg2: vector<2x2x2xf64>) -> (vector<1x4x4xi8>, vector<2x2xf64>) {
    %0 = vector.multi_reduction <maximumf>, %arg2, %arg0 [1] : vector<2x2x2xf64> to vector<2x2xf64>
    %1 = vector.broadcast %arg1 : vector<4x4xi8> to vector<1x4x4xi8>
    return %1, %0 : vector<1x4x4xi8>, vector<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1942040569
// id: "7f6753565360"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "operand #_ must be vector of any type values, but got _"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f2(%arg0: vector<2xf64>, %arg1: vector<1x4x2xf64>) -> vector<2xf64> {
    %0 = vector.multi_reduction <minimumf>, %arg1, %arg0 [0, 1] : vector<1x4x2xf64> to vector<2xf64>
    return %0 : vector<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3838044745
// id: "ed317408c75c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "operand #_ must be vector of any type values, but got _"
// signature.context: ["vector.multi_reduction","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[4]xi8>, %arg1: vector<[4]xi8>, %arg2: vector<1x2x[4]xi8>) -> (i8, vector<[4]xi8>) {
    %0 = vector.multi_reduction <maxui>, %arg2, %arg0 [0, 1] : vector<1x2x[4]xi8> to vector<[4]xi8>
    %1 = vector.reduction <add>, %arg1 : vector<[4]xi8> into i8
    return %1, %0 : i8, vector<[4]xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
