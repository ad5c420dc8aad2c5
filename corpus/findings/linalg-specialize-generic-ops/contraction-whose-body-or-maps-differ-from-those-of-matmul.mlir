// regionfuzz-fault: version=1
// fault: A contraction whose body or maps differ from those of a matmul becomes a plain one.
// upstream: 181387

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=1098905831
// id: "0b07e5734712"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "6 in element 0"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg0, %cst : tensor<?x?xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<?x?xi32>) -> tensor<?x?xi32>`"
// firstDifference.actual: "8 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10]]> : tensor<5x2xi32>}) -> tensor<?x?xi32> {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %cst : tensor<?x?xi32>, tensor<2x2xi32>) outs(%arg0 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=635398058
// id: "a37411537f0c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) ->`"
// firstDifference.expected: "11 in element 0"
// firstDifference.after: "`%0 = linalg.batch_matmul ins(%arg1, %arg0 : tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>`"
// firstDifference.actual: "8 in element 0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg2 : tensor<2x2x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2522594936
// id: "e32d1fa2e9be"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) ->`"
// firstDifference.expected: "-2028399037 in element 0"
// firstDifference.after: "`%0 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<1x2x2xi32>, tensor<1x2x?xi32>) outs(%arg2 : tensor<1x?x?xi32>) -> tensor<1x?x?xi32>`"
// firstDifference.actual: "-1948178489 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1x2x2xi32> {regionfuzz.value = dense<[[[127, 729197983], [9, 672341160]]]> : tensor<1x2x2xi32>}, %arg1: tensor<1x2x?xi32> {regionfuzz.value = dense<[[[-2147483648, -2], [-2147483642, -932806920]]]> : tensor<1x2x2xi32>}, %arg2: tensor<1x?x?xi32> {regionfuzz.value = dense<[[[-2028399091, 1486241208], [7, 676479534]]]> : tensor<1x2x2xi32>}) -> tensor<1x?x?xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x2xi32>, tensor<1x2x?xi32>) outs(%arg2 : tensor<1x?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<1x?x?xi32>
    return %0 : tensor<1x?x?xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3552992033
// id: "1b1efb165f08"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "6 in element 0"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg2, %arg1 : tensor<?x?xf64>, tensor<?x?xf64>) outs(%arg0 : tensor<?x2xf64>) -> tensor<?x2xf64>`"
// firstDifference.actual: "8 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg2: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<?x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg1 : tensor<?x?xf64>, tensor<?x?xf64>) outs(%arg0 : tensor<?x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<?x2xf64>
    return %0 : tensor<?x2xf64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4241233872
// id: "f2f8aa67aacf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "-1493667367 in element 0"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg2, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>`"
// firstDifference.actual: "-2147483604 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.muli","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[-2147483642, -653816237], [-2147483648, 255]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<[[8, 128], [-2147483648, 9]]> : tensor<2x2xi32>}, %arg2: tensor<2x2xi32> {regionfuzz.value = dense<[[-2147483642, 2147483647], [4, 128]]> : tensor<2x2xi32>}) -> tensor<2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=373493516
// id: "0a17e54a727e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","arith.mulf","arith.sitofp","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[-49015520, 0], [-2147483642, -1499797439]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<[[8, 2147483647], [-2039034639, 2147483647]]> : tensor<2x2xi32>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[0xFFFB0C5FA7B60334, 4.750000e+00], [6.6386262023662323E+36, 0x7FFFFFFFFFFFFFFF]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: f64):
      %1 = arith.sitofp %in : i32 to f64
      %2 = arith.sitofp %in_0 : i32 to f64
      %3 = arith.mulf %1, %2 : f64
      %4 = arith.addf %out, %3 : f64
      linalg.yield %4 : f64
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
