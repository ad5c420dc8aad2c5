// regionfuzz-fault: version=1
// fault: A contraction with unsigned casts becomes one of a lower rank with signed casts.
// upstream: 225253

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=4011030031
// id: "a5281c1ad78e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceMatmul<mlir::linalg::MatmulOp, mlir::linalg::MatvecOp>"
// function: "RankReduceContractionOps<mlir::linalg::MatmulOp, mlir::linalg::MatvecOp>::matchAndRewrite"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) -> tensor<2x1xi64>`"
// firstDifference.expected: "7973449766 in element 0"
// firstDifference.after: "`%expanded = tensor.expand_shape %0 [[0, 1]] output_shape [2, 1] : tensor<2xi64> into tensor<2x1xi64>`"
// firstDifference.actual: "-4911452122 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}, %arg1: tensor<2x1xi32> {regionfuzz.value = dense<[[-1302005854], [-1804723134]]> : tensor<2x1xi32>}, %arg2: tensor<2x1xi64> {regionfuzz.value = dense<0> : tensor<2x1xi64>}) -> tensor<2x1xi64> {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) -> tensor<2x1xi64>
    return %0 : tensor<2x1xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=4011030031
// id: "0c2badf5c315"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceMatmul<mlir::linalg::MatmulOp, mlir::linalg::MatvecOp>"
// function: "RankReduceContractionOps<mlir::linalg::MatmulOp, mlir::linalg::MatvecOp>::matchAndRewrite"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) -> tensor<2x1xi64>`"
// firstDifference.expected: "25769803785 in element 0"
// firstDifference.after: "`%expanded = tensor.expand_shape %0 [[0, 1]] output_shape [2, 1] : tensor<2xi64> into tensor<2x1xi64>`"
// firstDifference.actual: "9 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[8, 6], [9, 0]]> : tensor<2x2xi32>}, %arg1: tensor<2x1xi32> {regionfuzz.value = dense<[[1], [-1]]> : tensor<2x1xi32>}, %arg2: tensor<2x1xi64> {regionfuzz.value = dense<[[7], [0]]> : tensor<2x1xi64>}) -> tensor<2x1xi64> attributes {regionfuzz.environment = 2 : i64} {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x1xi32>) outs(%arg2 : tensor<2x1xi64>) -> tensor<2x1xi64>
    return %0 : tensor<2x1xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=2555523266
// id: "d4dae53456a4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceMatmul<mlir::linalg::BatchMatmulOp, mlir::linalg::BatchMatvecOp>"
// function: "RankReduceContractionOps<mlir::linalg::BatchMatmulOp, mlir::linalg::BatchMatvecOp>::matchAndRewrite"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2x1xi8>, tensor<2x1x1xi8>) outs(%arg2 : tensor<2x2x1xi32>) -> tenso`"
// firstDifference.expected: "-2147421174 in element 0"
// firstDifference.after: "`%expanded = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 1] : tensor<2x2xi32> into tensor<2x2x1xi32>`"
// firstDifference.actual: "-2147483638 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceMatmul"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f0(%arg0: tensor<2x2x1xi8> {regionfuzz.value = dense<[[[-11], [24]], [[60], [9]]]> : tensor<2x2x1xi8>}, %arg1: tensor<2x1x1xi8> {regionfuzz.value = dense<[[[-1]], [[-122]]]> : tensor<2x1x1xi8>}, %arg2: tensor<2x2x1xi32> {regionfuzz.value = dense<[[[2147483647], [6]], [[1322779804], [1]]]> : tensor<2x2x1xi32>}) -> tensor<2x2x1xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<2x2x1xi8>, tensor<2x1x1xi8>) outs(%arg2 : tensor<2x2x1xi32>) -> tensor<2x2x1xi32>
    return %0 : tensor<2x2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=2537281901
// id: "0f7352d9117d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceToUnBatched<mlir::linalg::BatchMatmulOp, mlir::linalg::MatmulOp>"
// function: "RankReduceContractionOps<mlir::linalg::BatchMatmulOp, mlir::linalg::MatmulOp>::matchAndRewrite"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg0 : tensor<1x1x1xi16>, tensor<1x1x1xi16>) outs(%arg1 : tensor<1x1x1xf32>) -> ten`"
// firstDifference.expected: "4294443008"
// firstDifference.after: "`%expanded_7 = tensor.expand_shape %expanded_6 [[0, 1], [2]] output_shape [1, 1, 1] : tensor<1x1xf32> into tensor<1x1x1xf32>`"
// firstDifference.actual: "15.25"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceToUnBatched"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<1x1x1xi16> {regionfuzz.value = dense<-4> : tensor<1x1x1xi16>}, %arg1: tensor<1x1x1xf32> {regionfuzz.value = dense<-7.500000e-01> : tensor<1x1x1xf32>}) -> tensor<1x1x1xf32> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg0 : tensor<1x1x1xi16>, tensor<1x1x1xi16>) outs(%arg1 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=4021364014
// id: "c59eb6bcb67d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceToUnBatched<mlir::linalg::BatchMatmulOp, mlir::linalg::MatmulOp>"
// function: "RankReduceContractionOps<mlir::linalg::BatchMatmulOp, mlir::linalg::MatmulOp>::matchAndRewrite"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2, %arg0 : tensor<1x1x2xi32>, tensor<1x2x2xi32>) outs(%arg1 : tensor<1x1x2xi64>) -> ten`"
// firstDifference.expected: "2400734195689343510 in element 0"
// firstDifference.after: "`%expanded_4 = tensor.expand_shape %expanded [[0, 1], [2]] output_shape [1, 1, 2] : tensor<1x2xi64> into tensor<1x1x2xi64>`"
// firstDifference.actual: "936418959303002646 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceToUnBatched"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: tensor<1x2x2xi32> {regionfuzz.value = dense<[[[-2147483648, -2147483648], [-2147483648, 0]]]> : tensor<1x2x2xi32>}, %arg1: tensor<1x1x2xi64> {regionfuzz.value = dense<[[[1668576577496173078, 129]]]> : tensor<1x1x2xi64>}, %arg2: tensor<1x1x2xi32> {regionfuzz.value = dense<[[[340937459, 0]]]> : tensor<1x1x2xi32>}) -> tensor<1x1x2xi64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2, %arg0 : tensor<1x1x2xi32>, tensor<1x2x2xi32>) outs(%arg1 : tensor<1x1x2xi64>) -> tensor<1x1x2xi64>
    return %0 : tensor<1x1x2xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-rank-reduce-contraction-ops seed=3295823098
// id: "8bd0e7044f9c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-rank-reduce-contraction-ops"
// pass: "test-linalg-rank-reduce-contraction-ops"
// pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))"
// blame: "RankReduceToUnBatched<mlir::linalg::BatchMatmulOp, mlir::linalg::MatmulOp>"
// function: "RankReduceContractionOps<mlir::linalg::BatchMatmulOp, mlir::linalg::MatmulOp>::matchAndRewrite"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<1x1x2xi8>, tensor<1x2x2xi8>) outs(%arg2 : tensor<1x1x2xi32>) -> tenso`"
// firstDifference.expected: "24873 in element 0"
// firstDifference.after: "`%expanded_4 = tensor.expand_shape %expanded [[0, 1], [2]] output_shape [1, 1, 2] : tensor<1x2xi32> into tensor<1x1x2xi32>`"
// firstDifference.actual: "-7383 in element 0"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RankReduceToUnBatched"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f0(%arg0: tensor<1x1x2xi8> {regionfuzz.value = dense<[[[-44, -128]]]> : tensor<1x1x2xi8>}, %arg1: tensor<1x2x2xi8> {regionfuzz.value = dense<[[[104, -56], [22, 5]]]> : tensor<1x2x2xi8>}, %arg2: tensor<1x1x2xi32> {regionfuzz.value = dense<[[[9, -1137653272]]]> : tensor<1x1x2xi32>}) -> tensor<1x1x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<1x1x2xi8>, tensor<1x2x2xi8>) outs(%arg2 : tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
    return %0 : tensor<1x1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
