// regionfuzz-fault: version=1
// fault: Padding a reduction with +0 turns a sum of -0 into +0.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=3313436936
// id: "eddf63cb3dd5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<linalg::GenericOp>"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "-1e-30"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2xf64> {regionfuzz.value = dense<[[-1.000000e-30, 0.000000e+00]]> : tensor<1x2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[5.000000e-01, -0.000000e+00], [-1.000000e-30, 0.000000e+00]]> : tensor<2x2xf64>}, %arg2: tensor<1x2xf64> {regionfuzz.value = dense<[[-1.000000e-30, -1.000000e+00]]> : tensor<1x2xf64>}) -> tensor<2x2xf64> attributes {regionfuzz.environment = 17 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<1x2xf64>, tensor<1x2xf64>) outs(%arg1 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=173119250
// id: "494fa39d83e9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<mlir::linalg::BatchMatmulOp>"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.batch_matmul'"
// firstDifference.expected: "2.75"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<2x1x1xf64> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf64>}, %arg1: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[0xFFF0000000000000], [2.750000e+00]], [[1.500000e+00], [-0.000000e+00]]]> : tensor<2x2x1xf64>}) -> tensor<2x2x1xf64> {
    %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<2x2x1xf64>, tensor<2x1x1xf64>) outs(%arg1 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    return %0 : tensor<2x2x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=3107222160
// id: "fb45a581fddd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<mlir::linalg::BatchMatmulOp>"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.batch_matmul'"
// firstDifference.expected: "-2147483642"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg1: tensor<2x2x1xi32> {regionfuzz.value = dense<[[[-2147483642], [326879701]], [[3], [-1]]]> : tensor<2x2x1xi32>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[-2.500000e-01, -0.000000e+00], [4.000000e+00, 0x7FF8000000000000]], [[2.500000e-01, 5.000000e+00], [6.000000e+00, -1.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> {
    %0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<2x2x1xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=1007988160
// id: "844e5038ead2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<mlir::linalg::BatchMatmulOp>"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.batch_matmul'"
// firstDifference.expected: "nan"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[-3.500000e+00, -1.000000e+30, -0.000000e+00, 1.250000e+00, 0.420898438]], [[4.33932505E-23, 0.000000e+00, -6.500000e+00, 0xFFE44BFD, 6.35634154E+14]], [[-5.000000e-01, -2.000000e+00, -2.500000e-01, -8.83811498E+17, 7.90805447E-25]]]> : tensor<3x1x5xf32>}, %arg1: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[127.99999999999999, 0x7FF0000000000000, 5.250000e+00, 0x7FFC46FD6CB1D4B6, 0.000000e+00], [-0.000000e+00, 18.941145380196609, 1.250000e+00, 0.000000e+00, 4.500000e+00], [0x7FF8000000000000, 0.000000e+00, 3.000000e+00, 5.750000e+00, -4294967295.9999995], [-1.7976931348623157E+308, -7.500000e-01, -2.000000e+00, 3.000000e+00, -0.50000000000000011], [9.2233720368547748E+18, 5.000000e+00, -4.940660e-324, 4.940660e-324, 1.000000e+00]], [[0.000000e+00, 1.280000e+02, -0.750244140625, 0x7FFD37CB0DC6F533, -0.000000e+00], [0x7FF0000000000000, -0.000000e+00, 2.2250738585072014E-308, 6.000000e+00, 0xFFFFFFFFFFFFFFFF], [-5.000000e-01, 4.940660e-324, -3.500000e+00, 5.500000e+00, -2.2250738585072014E-308], [2.500000e-01, -2.9704698324203491, -0.000000e+00, -5.000000e-01, 127.99999999999999], [0xC1F0000000000000, 0x7FF8000000000000, 0x7FFFFFFFFFFFFFFF, -1.000000e+00, 5.250000e+00]], [[0xFFF0000000000000, -6.3046010257650389E-149, 118.99047470092773, 0x7FF8000000000000, 0x7FF0000000000000], [2.250000e+00, -2.156250e+01, -1.750000e+00, 4.000000e+00, -2.500000e-01], [1.000000e+00, 0.000000e+00, -0.000000e+00, 3.750000e+00, 1.1231815145739958E+58], [2.331250e+01, 0.000000e+00, -23.118788577109051, -1.7016683050340924E+131, 3.500000e+00], [2.1482244026590455E-247, -5.000000e-01, 2.2250738585072014E-308, 0xC33FFFFFFFFFFFFF, 3.000000e+00]]]> : tensor<3x5x5xf64>}, %arg2: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[0x7FC00000], [-2.000000e+00], [3.750000e+00], [-5.000000e-01], [3.500000e+00]], [[1.62150977E+28], [-7.500000e-01], [-2.000000e+00], [3.250000e+00], [127.999992]], [[1.250000e+00], [4.500000e+00], [1.000000e+00], [1.250000e+00], [1.750000e+00]]]> : tensor<3x5x1xf32>}) -> tensor<?x?x?xf64> {
    %0 = linalg.batch_matmul ins(%arg2, %arg0 : tensor<?x?x?xf32>, tensor<?x?x?xf32>) outs(%arg1 : tensor<?x?x?xf64>) -> tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=2265636651
// id: "eb57a261197b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<mlir::linalg::MatmulOp>"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.matmul'"
// firstDifference.expected: "nan"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f1(%arg0: tensor<8x1xf64> {regionfuzz.value = dense<[[0.000000e+00], [1.000000e+00], [-4.940660e-324], [0.000000e+00], [-9.2233720368547778E+18], [0.000000e+00], [1.000000e+00], [-1.000000e+00]]> : tensor<8x1xf64>}, %arg1: tensor<1x2xf64> {regionfuzz.value = dense<[[-2.500000e-01, 0xFFFBDCEBB08B79E4]]> : tensor<1x2xf64>}, %arg2: tensor<8x2xf64> {regionfuzz.value = dense<[[2.000000e+00, 2.500000e-01], [2.8314158357961594E+306, 0xFFFDF16687E0916A], [-7.500000e-01, 0.000000e+00], [-4.940660e-324, -1.000000e+00], [4.000000e+00, -4.500000e+00], [-0.000000e+00, 4.500000e+00], [0x7FF0000000000000, 0.000000e+00], [-4.940660e-324, 3.750000e+00]]> : tensor<8x2xf64>}) -> tensor<8x2xf64> {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<8x1xf64>, tensor<1x2xf64>) outs(%arg2 : tensor<8x2xf64>) -> tensor<8x2xf64>
    return %0 : tensor<8x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=193818908
// id: "60d798816a0d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_greedily"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.batch_matmul'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_greedily"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f0(%arg0: tensor<4x1x4xf32> {regionfuzz.value = dense<[[[2.250000e+00, 5.000000e-01, 0.000000e+00, 4.750000e+00]], [[5.000000e-01, -9.22337203E+18, -1.000000e+00, 1.500000e+00]], [[-5.887500e+01, -3.40282347E+38, -2.500000e-01, 0.000000e+00]], [[-2.500000e-01, -1.401300e-45, 6.500000e+00, 5.000000e-01]]]> : tensor<4x1x4xf32>}, %arg1: tensor<4x2x?xf32> {regionfuzz.value = dense<[[[-1.000000e-30, -1.250000e+00, 0x7FCAFB00, 3.500000e+00], [127.999992, -9.22337149E+18, 0x7F800000, 38.243206]], [[-1.750000e+00, -3.99312507E-17, -1.000000e+00, -1.000000e+00], [8388607.5, -2.500000e+00, 1.000000e+00, -0.000000e+00]], [[3.6484375, 128.000015, 5.250000e+00, 0xCB800000], [0.000000e+00, 2.000000e+00, -2.500000e-01, -0.000000e+00]], [[-1.217500e+02, 5.000000e-01, 2.000000e+00, 2.250000e+00], [-1.78671923E+34, 2.500000e+00, 0.000000e+00, 1.000000e+00]]]> : tensor<4x2x4xf32>}, %arg2: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00], [-1.000000e+00]], [[4.500000e+00], [5.000000e-01]], [[1.750000e+00], [-1.750000e+00]], [[1.250000e+00], [-1.750000e+00]]]> : tensor<4x2x1xf32>}) -> tensor<4x2x?xf32> {
    %0 = linalg.batch_matmul {regionfuzz.target} ins(%arg2, %arg0 : tensor<?x?x?xf32>, tensor<4x1x4xf32>) outs(%arg1 : tensor<4x2x?xf32>) -> tensor<4x2x?xf32>
    return %0 : tensor<4x2x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [0, 0, 2] matmul_inner_dims_order = [1, 0, 2] : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3833441043
// id: "f9e0a3c5e711"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.pack_greedily"
// function: "mlir::linalg::generalizeNamedOp"
// source: "Generalization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.batch_matmul'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.pack_greedily"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction","tensor.cast"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<8x8x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01], [1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]], [[1.700000e+01], [1.800000e+01], [1.900000e+01], [2.000000e+01], [2.100000e+01], [2.200000e+01], [2.300000e+01], [2.400000e+01]], [[2.500000e+01], [2.600000e+01], [2.700000e+01], [2.800000e+01], [2.900000e+01], [3.000000e+01], [3.100000e+01], [3.200000e+01]], [[3.300000e+01], [3.400000e+01], [3.500000e+01], [3.600000e+01], [3.700000e+01], [3.800000e+01], [3.900000e+01], [4.000000e+01]], [[4.100000e+01], [4.200000e+01], [4.300000e+01], [4.400000e+01], [4.500000e+01], [4.600000e+01], [4.700000e+01], [4.800000e+01]], [[4.900000e+01], [5.000000e+01], [5.100000e+01], [5.200000e+01], [5.300000e+01], [5.400000e+01], [5.500000e+01], [5.600000e+01]], [[5.700000e+01], [5.800000e+01], [5.900000e+01], [6.000000e+01], [6.100000e+01], [6.200000e+01], [6.300000e+01], [6.400000e+01]]]> : tensor<8x8x1xf64>}, %arg1: tensor<8x2x1xf64> {regionfuzz.value = dense<[[[-1.250000e+00], [-5.000000e-01]], [[0x7FF0000000000000], [0x7FF8000000000000]], [[-0.15869219329051606], [-1.4403416301516556]], [[0x7FFFFFFFFFFFFFFF], [1.750000e+00]], [[-2.000000e+00], [73.458433941571116]], [[-0.000000e+00], [16.9140625]], [[3.000000e+00], [-95.90625]], [[4.940660e-324], [-1.500000e+00]]]> : tensor<8x2x1xf64>}, %arg2: tensor<8x8x2xf64> {regionfuzz.value = dense<[[[-5.500000e+00, -1.500000e+00], [7.500000e-01, 0x7FF8000000000000], [-12.03125, 123.29220398143815], [0.000000e+00, 5.250000e+00], [1.000000e-30, 0.99999999999999988], [0.71616724192693182, 0x7FF8000000000000], [-4.0687391414974317E-163, 5.7624461544947502E+73], [4503599627370495.5, -0.000000e+00]], [[1.7976931348623157E+308, 0xC340000000000001], [4.000000e+00, 0.000000e+00], [2.500000e+00, 20.274674415588379], [4.500000e+00, -6.500000e+00], [5.000000e-01, -5.000000e-01], [-7.500000e-01, 7.0145557883867502], [-1.500000e+00, -4.940660e-324], [-0.000000e+00, -0.000000e+00]], [[-0.000000e+00, 9.2233720368547748E+18], [0x7FF8000000000000, -1.500000e+00], [1.250000e+00, -4.940660e-324], [-4.5648674778833085, -1.000000e+00], [128.00000000000003, -2.500000e-01], [-29.256112098693848, -1.000000e-30], [7.453125, -0.000000e+00], [0x4340000000000000, 0x7FF8000000000000]], [[-5.000000e-01, -2.000000e+00], [0xFFFFFFFFFFFFFFFF, 3.500000e+00], [0x7FFA61EC8CC432F0, -2.6542187301415381], [0.14881620948073512, -1.500000e+00], [0.000000e+00, 0x7FF8000000000000], [-1.000000e+00, 1.000000e+00], [2147483648.0000005, 0x7FF8000000000000], [-7.500000e-01, 0xFFFFFFFFFFFFFFFF]], [[-5.500000e+00, 5.000000e-01], [-2.281250e+01, 1.000000e+00], [5.000000e-01, -0.50000000000000011], [-2.000000e+00, 4.000000e+00], [-0.000000e+00, 1.000000e+00], [-4.940660e-324, 0.000000e+00], [-0.45783022546769875, -5.000000e-01], [4.000000e+00, -7.3185547152318211E+54]], [[-4.940660e-324, 2.721686381752497E-111], [-5.765625, -3.500000e+00], [3.000000e+00, 4.940660e-324], [4.250000e+00, -6.062500e+01], [-1.000000e+00, -7.419268910372652E+212], [3.533884314665022E+244, -4.940660e-324], [0x7FF8000000000000, 2.000000e+00], [-0.000000e+00, -7.500000e-01]], [[-5.000000e-01, 0.756591796875], [0x7FF8000000000000, 0.689453125], [-8.9769406875828555E+93, -1.250000e+00], [0.000000e+00, -4.500000e+00], [1.7976931348623157E+308, 0x7FF8000000000000], [-4.500000e+00, 0xFFF0000000000000], [0.000000e+00, 6.000000e+00], [-3.8806898044977682E-144, 0x7FF8000000000000]], [[0.66020201509863008, -14.531923653228016], [4.940660e-324, -1.843750e+01], [13227926150669.523, 3.250000e+00], [1.000000e+00, 6.500000e+00], [6.6964653557120224, -1.000000e+30], [0.99999999999999988, -0.000000e+00], [-2.000000e+00, 5.734375], [1.250000e+00, -1.5972581178502716]]]> : tensor<8x8x2xf64>}) -> tensor<8x8x?xf64> {
    %cast = tensor.cast %arg2 : tensor<8x8x2xf64> to tensor<8x8x?xf64>
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %arg1 : tensor<8x8x1xf64>, tensor<8x2x1xf64>) outs(%cast : tensor<8x8x?xf64>) -> tensor<8x8x?xf64>
    return %0 : tensor<8x8x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack_greedily %0 matmul_packed_sizes = [0, 0, 2] matmul_inner_dims_order = [2, 1, 0] : (!transform.any_op) -> !transform.any_op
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
