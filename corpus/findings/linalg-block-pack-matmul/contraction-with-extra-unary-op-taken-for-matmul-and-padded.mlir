// regionfuzz-fault: version=1
// fault: A contraction with an extra unary op is taken for a matmul and padded, so that the op runs more often.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=1274637765
// id: "4585c0b9adcf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<linalg::GenericOp>"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","arith.negf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}) -> tensor<2x2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg0 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      %3 = arith.negf %2 : f32
      linalg.yield %3 : f32
    } -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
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
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=3830040036
// id: "553fc8909666"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<linalg::GenericOp>"
// function: "mlir::linalg::packMatmulGreedily"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","linalg.generic","math.expm1"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x?xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf32>}, %arg2: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]]> : tensor<4x1xf32>}) -> tensor<?x?xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<2x?xf32>, tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      %3 = math.expm1 %2 : f32
      linalg.yield %3 : f32
    } -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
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
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=2157718806
// id: "16e8bbfed1b9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=1,2,3})"
// blame: "BlockPackMatmul<linalg::GenericOp>"
// function: "mlir::linalg::pack"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 2 of 'linalg.generic'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "5"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.muli","linalg.generic","math.cttz"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      %3 = math.cttz %2 : i32
      linalg.yield %3 : i32
    } -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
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
