// regionfuzz-fault: version=1
// fault: A `linalg.generic` is speculated, though its dynamic sizes may not agree.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2809805430
// id: "248f74c8f66a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic","scf.for"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<6x2xi32>}) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.for unsigned %arg2 = %c0 to %c0_0 step %c2 {
      %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x2xi32>) outs(%arg1 : tensor<?x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %in : i32
      } -> tensor<?x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=2968825348
// id: "4c710b30dcbc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// blame: "speculation of 'linalg.matmul'"
// function: "mlir::linalg::MatmulOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0,`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.matmul'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","affine.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<16x16xi32>}, %arg1: index {regionfuzz.value = -1 : index}, %arg2: tensor<2x?xi64> {regionfuzz.value = dense<0> : tensor<2x16xi64>}, %arg3: tensor<?x1xi32> {regionfuzz.value = dense<0> : tensor<16x1xi32>}) {
    affine.for %arg4 = 0 to %arg1 {
      %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg3 : tensor<?x?xi32>, tensor<?x1xi32>) outs(%arg2 : tensor<2x?xi64>) -> tensor<2x?xi64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=1244019056
// id: "d6f29a425679"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'linalg.batch_reduce_matmul'"
// function: "mlir::linalg::BatchReduceMatmulOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.batch_reduce_matmul ins(%arg1, %arg0 : tensor<?x2x2xi32>, tensor<2x2x2xi32>) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.batch_reduce_matmul ins(%arg1, %arg0 : tensor<?x2x2xi32>, tensor<2x2x2xi32>) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.batch_reduce_matmul'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: tensor<?x2x2xi32> {regionfuzz.value = dense<0> : tensor<4x2x2xi32>}, %arg2: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      %cst = arith.constant dense<0> : tensor<2x2xi32>
      %0 = linalg.batch_reduce_matmul ins(%arg1, %arg0 : tensor<?x2x2xi32>, tensor<2x2x2xi32>) outs(%cst : tensor<2x2xi32>) -> tensor<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3507397425
// id: "c09f950f8e39"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'linalg.vecmat'"
// function: "mlir::linalg::VecmatOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.vecmat ins(%arg3, %arg2 : tensor<?xbf16>, tensor<?x?xbf16>) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.vecmat ins(%arg3, %arg2 : tensor<?xbf16>, tensor<?x?xbf16>) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.vecmat'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction","scf.parallel"]
// signature.conditions: ["a dynamic size","an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: tensor<?xbf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : tensor<7xbf16>}, %arg2: tensor<?x?xbf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]]> : tensor<5x4xbf16>}, %arg3: tensor<?xbf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xbf16>}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %c3 = arith.constant 3 : index
    %idx2 = index.constant 2
    scf.parallel (%arg4, %arg5) = (%arg0, %idx0) to (%idx2, %c3) step (%idx1, %idx1) {
      %0 = linalg.vecmat ins(%arg3, %arg2 : tensor<?xbf16>, tensor<?x?xbf16>) outs(%arg1 : tensor<?xbf16>) -> tensor<?xbf16>
      scf.reduce
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
