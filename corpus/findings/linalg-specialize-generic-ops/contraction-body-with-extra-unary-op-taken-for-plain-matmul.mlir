// regionfuzz-fault: version=1
// fault: A contraction body with an extra unary op is taken for a plain matmul, and the unary op is lost.
// upstream: 197178 198725
// regressions: structured/specialize-matmul-drops-negation

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "d64e63555790"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(func.func(linalg-specialize-generic-ops))"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","arith.negf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f(%arg0: tensor<1x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>}, %arg1: tensor<2x1xf64> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>}, %arg2: tensor<1x1xf64> {regionfuzz.value = dense<1.000000e-01> : tensor<1x1xf64>}) -> tensor<1x1xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2xf64>, tensor<2x1xf64>) outs(%arg2 : tensor<1x1xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.negf %1 : f64
      %3 = arith.addf %out, %2 : f64
      linalg.yield %3 : f64
    } -> tensor<1x1xf64>
    return %0 : tensor<1x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(linalg-specialize-generic-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4142090356
// id: "6b22a5dec44c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_typ`"
// firstDifference.expected: "3 in element 0"
// firstDifference.after: "`linalg.matmul ins(%arg2, %arg0 : memref<2x2xf64, strided<[3, 1], offset: 3>>, memref<2x2xf64>) outs(%arg1 : memref<2x2xf64>)`"
// firstDifference.actual: "3.5 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","linalg.generic","math.floor"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: memref<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: memref<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg2: memref<2x2xf64, strided<[3, 1], offset: 3>> {regionfuzz.layout = strided<[3, 1], offset: 3>, regionfuzz.value = dense<[[1.000000e+00, 5.000000e-01], [-2.000000e+00, 3.000000e+00]]> : tensor<2x2xf64>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : memref<2x2xf64, strided<[3, 1], offset: 3>>, memref<2x2xf64>) outs(%arg1 : memref<2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %0 = arith.mulf %in, %in_0 : f64
      %1 = arith.addf %out, %0 : f64
      %2 = math.floor %1 : f64
      linalg.yield %2 : f64
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3106953790
// id: "7f491c7339b0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "-6 in element 0"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg1, %arg0 : tensor<2x2xf64>, tensor<2x2xf64>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>`"
// firstDifference.actual: "8 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","arith.negf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<2x2xf64>, tensor<2x2xf64>) outs(%arg2 : tensor<2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.negf %in : f64
      %2 = arith.mulf %1, %in_0 : f64
      %3 = arith.addf %out, %2 : f64
      linalg.yield %3 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=682853692
// id: "d3a1a3f0cd0e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "-371 in element 0"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg1, %arg2 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg0 : tensor<?x?xf64>) -> tensor<?x?xf64>`"
// firstDifference.actual: "373 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.extf","arith.mulf","arith.negf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]> : tensor<4x2xf64>}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]> : tensor<4x8xf32>}, %arg2: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]> : tensor<8x2xf32>}) -> tensor<?x?xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg2 : tensor<?x?xf32>, tensor<?x?xf32>) outs(%arg0 : tensor<?x?xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %1 = arith.negf %in : f32
      %2 = arith.extf %1 : f32 to f64
      %3 = arith.extf %in_0 : f32 to f64
      %4 = arith.mulf %2, %3 : f64
      %5 = arith.addf %out, %4 : f64
      linalg.yield %5 : f64
    } -> tensor<?x?xf64>
    return %0 : tensor<?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
