// regionfuzz-fault: version=1
// fault: `linalg.unpack` is speculated, though its shapes may not fit.

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=780427038
// id: "dcb4cb1e91a6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'linalg.unpack'"
// function: "mlir::linalg::UnPackOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg3 : tensor<?x?x2x1xf64> -> tensor<?x?x?xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg3 : tensor<?x?x2x1xf64> -> tensor<?x?x?xf64>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.unpack'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.unpack","scf.for"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<?x?x2x1xf64> {regionfuzz.value = dense<[[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00]]], [[[7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01]], [[1.100000e+01], [1.200000e+01]]], [[[1.300000e+01], [1.400000e+01]], [[1.500000e+01], [1.600000e+01]], [[1.700000e+01], [1.800000e+01]]], [[[1.900000e+01], [2.000000e+01]], [[2.100000e+01], [2.200000e+01]], [[2.300000e+01], [2.400000e+01]]], [[[2.500000e+01], [2.600000e+01]], [[2.700000e+01], [2.800000e+01]], [[2.900000e+01], [3.000000e+01]]], [[[3.100000e+01], [3.200000e+01]], [[3.300000e+01], [3.400000e+01]], [[3.500000e+01], [3.600000e+01]]]]> : tensor<6x3x2x1xf64>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: i16 {regionfuzz.value = 1 : i16}, %arg3: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>}) {
    %c1_i16 = arith.constant 1 : i16
    scf.for %arg4 = %arg2 to %arg1 step %c1_i16  : i16 {
      %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg3 : tensor<?x?x2x1xf64> -> tensor<?x?x?xf64>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=750883789
// id: "786ab6fb3e66"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_consumer: speculation of 'linalg.pack'"
// function: "mlir::linalg::PackOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%pack = linalg.pack %unpack padding_value(%arg1 : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg3 {regionfuzz.target2} : te`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%pack_17 = linalg.pack %extracted_slice_3 padding_value(%arg1 : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %extracted_slice_`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.pack'"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.pack","linalg.unpack","tensor.cast","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4x2x4xi8> {regionfuzz.value = dense<0> : tensor<2x4x2x4xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: tensor<?x?x2x4xi8> {regionfuzz.value = dense<0> : tensor<2x4x2x4xi8>}, %arg4: tensor<7x?xi8> {regionfuzz.value = dense<0> : tensor<7x8xi8>}, %arg5: index {regionfuzz.value = 4 : index}) -> tensor<?x?x2x4xi8> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%arg2, %arg5, %arg2, %arg5] [1, 1, 1, 1] : tensor<2x4x2x4xi8> to tensor<?x?x?x?xi8>
    %cast = tensor.cast %extracted_slice : tensor<?x?x?x?xi8> to tensor<?x?x2x4xi8>
    %unpack = linalg.unpack %cast outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg4 {regionfuzz.target} : tensor<?x?x2x4xi8> -> tensor<7x?xi8>
    %pack = linalg.pack %unpack padding_value(%arg1 : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg3 {regionfuzz.target2} : tensor<7x?xi8> -> tensor<?x?x2x4xi8>
    return %pack : tensor<?x?x2x4xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%forall_op) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
