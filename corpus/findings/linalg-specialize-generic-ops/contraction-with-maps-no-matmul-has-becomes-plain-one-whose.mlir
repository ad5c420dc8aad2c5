// regionfuzz-fault: version=1
// fault: A contraction with maps that no matmul has becomes a plain one, whose shapes do not fit.
// upstream: 181387

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=3143212670
// id: "7aac1bdd7d2f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","arith.addf","arith.mulf"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f6(%arg0: memref<2x2x2xf32>, %arg1: memref<2x3x2xf32>, %arg2: memref<2x2x3xf32, strided<[20, 5, 1], offset: 2>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x2x2xf32>, memref<2x3x2xf32>) outs(%arg2 : memref<2x2x3xf32, strided<[20, 5, 1], offset: 2>>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1901922199
// id: "6136e1e7867b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","arith.addi","arith.muli"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1x1x2xi8>) -> tensor<1x2x2xi8> {
    %cst = arith.constant dense<0> : tensor<1x1x2xi8>
    %cst_0 = arith.constant dense<0> : tensor<1x2x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %cst : tensor<1x1x2xi8>, tensor<1x1x2xi8>) outs(%cst_0 : tensor<1x2x2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_1: i8, %out: i8):
      %1 = arith.muli %in, %in_1 : i8
      %2 = arith.addi %out, %1 : i8
      linalg.yield %2 : i8
    } -> tensor<1x2x2xi8>
    return %0 : tensor<1x2x2xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2763887516
// id: "a04a55d4ad38"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","arith.addf","arith.mulf"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f3(%arg0: memref<2x2x2xf32>, %arg1: memref<2x2x?xf64, strided<[16, 8, 1]>>, %arg2: memref<2x4x2xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<2x2x2xf32>, memref<2x4x2xf32>) outs(%arg1 : memref<2x2x?xf64, strided<[16, 8, 1]>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %0 = arith.extf %in : f32 to f64
      %1 = arith.extf %in_0 : f32 to f64
      %2 = arith.mulf %0, %1 : f64
      %3 = arith.addf %out, %2 : f64
      linalg.yield %3 : f64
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2336102216
// id: "92511c064bd9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_typ`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.matmul ins(%arg2, %arg0 : memref<?x?xi16, strided<[2, 1], offset: 4>>, memref<4x2xi16>) outs(%arg1 : memref<2x2xi32>)`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addi","arith.extsi","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: memref<4x2xi16> {regionfuzz.value = dense<0> : tensor<4x2xi16>}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: memref<?x?xi16, strided<[2, 1], offset: 4>> {regionfuzz.layout = strided<[2, 1], offset: 4>, regionfuzz.value = dense<0> : tensor<4x2xi16>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : memref<?x?xi16, strided<[2, 1], offset: 4>>, memref<4x2xi16>) outs(%arg1 : memref<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %0 = arith.extsi %in : i16 to i32
      %1 = arith.extsi %in_0 : i16 to i32
      %2 = arith.muli %0, %1 : i32
      %3 = arith.addi %out, %2 : i32
      linalg.yield %3 : i32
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3467355558
// id: "94075dd1c75a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_typ`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.matmul ins(%arg0, %arg2 : memref<?x2xi32, strided<[2, 1], offset: 2>>, memref<?x?xi32, strided<[4, 1], offset: 2>>) outs(%arg1 : memref<?x?xi32, strided<`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addi","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: memref<?x2xi32, strided<[2, 1], offset: 2>> {regionfuzz.layout = strided<[2, 1], offset: 2>, regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: memref<?x?xi32, strided<[7, 1], offset: 14>> {regionfuzz.layout = strided<[7, 1], offset: 14>, regionfuzz.value = dense<0> : tensor<2x6xi32>}, %arg2: memref<?x?xi32, strided<[4, 1], offset: 2>> {regionfuzz.layout = strided<[4, 1], offset: 2>, regionfuzz.value = dense<0> : tensor<6x2xi32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<?x2xi32, strided<[2, 1], offset: 2>>, memref<?x?xi32, strided<[4, 1], offset: 2>>) outs(%arg1 : memref<?x?xi32, strided<[7, 1], offset: 14>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.muli %in, %in_0 : i32
      %1 = arith.addi %out, %0 : i32
      linalg.yield %1 : i32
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=293890698
// id: "d3a4fbac37f4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.matmul ins(%cst, %arg1 : tensor<1x2xf64>, tensor<1x?xf64>) outs(%arg0 : tensor<1x1xf64>) -> tensor<1x1xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addf","arith.mulf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f2(%arg0: tensor<1x1xf64> {regionfuzz.value = dense<-0.000000e+00> : tensor<1x1xf64>}, %arg1: tensor<1x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>}) {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst, %arg1 : tensor<1x2xf64>, tensor<1x?xf64>) outs(%arg0 : tensor<1x1xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<1x1xf64>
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
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=3062099418
// id: "882a773d49e7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.batch_matmul ins(%arg0, %arg2 : memref<1x2x1xi32>, memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>) outs(%arg1 : memref<?x1x2xi32, strided<[8, 8, 1], `"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addi","arith.muli","linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f3(%arg0: memref<1x2x1xi32> {regionfuzz.value = dense<5> : tensor<1x2x1xi32>}, %arg1: memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>> {regionfuzz.value = dense<0> : tensor<1x1x2xi32>}, %arg2: memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>> {regionfuzz.layout = strided<[32, 8, 1], offset: 32>, regionfuzz.value = dense<0> : tensor<1x2x2xi32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<1x2x1xi32>, memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>) outs(%arg1 : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.muli %in, %in_0 : i32
      %1 = arith.addi %out, %0 : i32
      linalg.yield %1 : i32
    }
    return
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
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=1298791994
// id: "8aa893146179"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg2, %arg0 : tensor<?x5xf64>, tensor<2x2xf64>) outs(%arg1 : tensor<5x2xf64>) -> tensor<5x2xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addf","arith.mulf","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: tensor<5x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01]]> : tensor<5x2xf64>}, %arg2: tensor<?x5xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01]]> : tensor<2x5xf64>}) -> tensor<5x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : tensor<?x5xf64>, tensor<2x2xf64>) outs(%arg1 : tensor<5x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.mulf %in, %in_0 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<5x2xf64>
    return %0 : tensor<5x2xf64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2983235624
// id: "2ab8c28250d8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "mlir::linalg::specializeGenericOp"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?xi32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xi32>) outs(%arg1 : tensor<?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2340033303
// id: "5f799b549837"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::BatchMatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.batch_matmul ins(%arg2, %subview : memref<?x?x8xf64, strided<[80, 8, 1], offset: 80>>, memref<?x?x?xf64, strided<[8, 8, 1], offset: 8>>) outs(%subview_2 `"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addf","arith.mulf","linalg.generic"]
// signature.conditions: ["a view"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f2(%arg0: memref<2x1x8xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]> : tensor<2x1x8xf64>}, %arg1: memref<2x5x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00]], [[6.000000e+00], [7.000000e+00], [8.000000e+00], [9.000000e+00], [1.000000e+01]]]> : tensor<2x5x1xf64>}, %arg2: memref<?x?x8xf64, strided<[80, 8, 1], offset: 80>> {regionfuzz.layout = strided<[80, 8, 1], offset: 80>, regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01], [3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01]]]> : tensor<1x5x8xf64>}, %arg3: index {regionfuzz.value = 1 : index}) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %subview = memref.subview %arg0[1, 0, 0] [%c1, %c1_0, %c8] [1, 1, 1] : memref<2x1x8xf64> to memref<?x?x?xf64, strided<[8, 8, 1], offset: 8>>
    %c1_1 = arith.constant 1 : index
    %subview_2 = memref.subview %arg1[1, 0, 0] [%c1_1, 5, %arg3] [2, 1, 1] : memref<2x5x1xf64> to memref<?x5x?xf64, strided<[10, 1, 1], offset: 5>>
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg2, %subview : memref<?x?x8xf64, strided<[80, 8, 1], offset: 80>>, memref<?x?x?xf64, strided<[8, 8, 1], offset: 8>>) outs(%subview_2 : memref<?x5x?xf64, strided<[10, 1, 1], offset: 5>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_3: f64, %out: f64):
      %0 = arith.mulf %in, %in_3 : f64
      %1 = arith.addf %out, %0 : f64
      linalg.yield %1 : f64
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1974530831
// id: "3574d3f218e2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "replaceWithMatmulVariant<mlir::linalg::MatmulOp>"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.matmul ins(%arg0, %arg2 : tensor<4x2xi8>, tensor<4x?xi8>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["arith.addf","arith.mulf","arith.sitofp","linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<4x2xi8> {regionfuzz.value = dense<0> : tensor<4x2xi8>}, %arg1: tensor<4x4xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}, %arg2: tensor<4x?xi8> {regionfuzz.value = dense<0> : tensor<4x2xi8>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : tensor<4x2xi8>, tensor<4x?xi8>) outs(%arg1 : tensor<4x4xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: f32):
      %1 = arith.sitofp %in : i8 to f32
      %2 = arith.sitofp %in_0 : i8 to f32
      %3 = arith.mulf %1, %2 : f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<4x4xf32>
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
