// regionfuzz-fault: version=1
// fault: An operand whose map does not use the reduction alone is expanded to a shape that does not fit.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=144810937
// id: "09450621fed1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xi16>, %arg1: tensor<2x2x2xi16>, %arg2: tensor<2x2xi16>, %arg3: i16) -> tensor<2x2xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1, %arg0 : tensor<2x2x2xi16>, tensor<2x2xi16>) outs(%arg2 : tensor<2x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      %1 = arith.addi %arg3, %out : i16
      linalg.yield %1 : i16
    } -> tensor<2x2xi16>
    return %0 : tensor<2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 2 : i64, split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3369837214
// id: "d4accb659a89"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x4x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<4x2x4xi32>) {
    %0 = linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<4x4x4xi32>, tensor<2xi32>) outs(%arg2 : tensor<4x2x4xi32>) -> tensor<4x2x4xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2486410531
// id: "da9644be6da6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReduction"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (2, d1)>, affine_map<(d0, d1) -`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (2, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<10x2xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg1, %arg1, %arg2 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<?x2xi32>) outs(%arg0 : tensor<2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=705985098
// id: "13932c9c5f41"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg3, %arg1,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d4 * 2 + d5, d2 + d6, d3 * 2 + d7 * 2)>, affine_map<(d0, d1, d2, d3, d`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8> {regionfuzz.value = dense<1> : tensor<2x2x2x2xi8>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<2x2x2x?xi32> {regionfuzz.value = dense<1> : tensor<2x2x2x1xi32>}, %arg3: tensor<2x2x1x?xi8> {regionfuzz.value = dense<1> : tensor<2x2x1x1xi8>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x2x?xi32> {
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg3, %arg1, %arg1 : tensor<2x2x2x2xi8>, tensor<2x2x1x?xi8>, i32, i32) outs(%arg2 : tensor<2x2x2x?xi32>) -> tensor<2x2x2x?xi32>
    return %0 : tensor<2x2x2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2862838446
// id: "9081cc1857f3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReduction"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (0)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1xf64>, %arg1: tensor<2xf64>, %arg2: tensor<3x2xf64>, %arg3: f64) -> tensor<2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg2, %arg0 : tensor<3x2xf64>, tensor<1xf64>) outs(%arg1 : tensor<2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.addf %out, %arg3 : f64
      linalg.yield %1 : f64
    } -> tensor<2xf64>
    return %0 : tensor<2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=481199871
// id: "1b2b4c463f0b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","arith.addi"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: tensor<4x4x2xi32>, %arg1: tensor<4x2xi32>, %arg2: i32, %arg3: tensor<4x2x2xi32>) -> tensor<4x2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<4x2x2xi32>) -> tensor<4x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<4x4x2xi32>, tensor<4x2xi32>) outs(%0 : tensor<4x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<4x2x2xi32>
    return %1 : tensor<4x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %transformed {split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3686940844
// id: "ce74db818860"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReduction"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.quantized_batch_matmul {regionfuzz.target} ins(%arg0, %arg3, %arg1, %arg1 : tensor<1x2x2xi8>, tensor<1x?x?xi8>, i32, i32) outs(%arg2 : tensor<1x2x2x`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expanded_2 = tensor.expand_shape %arg3 [[0], [1, 2], [3]] output_shape [1, 2, -4611686018427387904, %dim_0] : tensor<1x?x?xi8> into tensor<1x2x-461168601842738`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.quantized_batch_matmul"]
module {
  func.func @f0(%arg0: tensor<1x2x2xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}, %arg1: i32 {regionfuzz.value = -2 : i32}, %arg2: tensor<1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2xi32>}, %arg3: tensor<1x?x?xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}, %arg4: i32 {regionfuzz.value = 2 : i32}) -> tensor<1x2x2xi32> {
    %0 = linalg.quantized_batch_matmul {regionfuzz.target} ins(%arg0, %arg3, %arg1, %arg1 : tensor<1x2x2xi8>, tensor<1x?x?xi8>, i32, i32) outs(%arg2 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    return %0 : tensor<1x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3618823200
// id: "537e62b8c264"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// ops: 56
// unusual: "it has a size of zero"
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform-interpreter"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.partial: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: tensor<4xf32>, %arg3: tensor<0xf32>, %arg4: tensor<4x5xf32>, %arg5: tensor<4x4x4xi8>, %arg6: tensor<3xi8>) -> (index, tensor<3x2x1x1x2xi8>, tensor<2xf32>, tensor<4x5xf32>) {
    %idx0 = index.constant 0
    %c15 = arith.constant 15 : index
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    %c0_i8 = arith.constant 0 : i8
    %c8 = arith.constant 8 : index
    %0 = arith.muli %arg0, %arg1 : index
    %concat = tensor.concat dim(0) %arg3, %arg2 : (tensor<0xf32>, tensor<4xf32>) -> tensor<4xf32>
    %extracted_slice = tensor.extract_slice %concat[%idx0] [2] [3] : tensor<4xf32> to tensor<2xf32>
    %cst = arith.constant dense<[[9.000000e+00, 4.000000e+00, 4.000000e+00, 4.000000e+00], [-4.000000e+00, 6.000000e+00, 2.000000e+00, 1.000000e+00], [3.000000e+00, 9.000000e+00, 5.000000e+00, -4.000000e+00], [7.000000e+00, 8.000000e+00, 0.000000e+00, 2.000000e+00]]> : tensor<4x4xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<4x5xf32>
    %1 = linalg.matmul ins(%cst, %cst_0 : tensor<4x4xf32>, tensor<4x5xf32>) outs(%arg4 : tensor<4x5xf32>) -> tensor<4x5xf32>
    %extracted_slice_1 = tensor.extract_slice %1[0, 0] [4, 5] [1, 1] : tensor<4x5xf32> to tensor<4x5xf32>
    %2 = arith.andi %0, %c15 : index
    %3:2 = scf.while (%arg7 = %idx0, %arg8 = %extracted_slice) : (index, tensor<2xf32>) -> (index, tensor<2xf32>) {
      %5 = arith.addi %arg7, %idx4 : index
      %6 = arith.cmpi slt, %5, %2 : index
      scf.condition(%6) %5, %arg8 : index, tensor<2xf32>
    } do {
    ^bb0(%arg7: index, %arg8: tensor<2xf32>):
      %generated = tensor.generate  {
      ^bb0(%arg9: index, %arg10: index):
        %cst_6 = arith.constant 3.000000e+00 : f32
        %6 = arith.index_cast %arg9 : index to i64
        %7 = arith.sitofp %6 : i64 to f32
        %8 = arith.index_cast %arg10 : index to i64
        %9 = arith.sitofp %8 : i64 to f32
        %10 = arith.mulf %7, %9 : f32
        %11 = arith.subf %10, %cst_6 : f32
        tensor.yield %11 : f32
      } : tensor<6x4xf32>
      %cst_4 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]]> : tensor<6x4xf32>
      %cst_5 = arith.constant dense<0.000000e+00> : tensor<f32>
      %5 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%generated, %cst_4 : tensor<6x4xf32>, tensor<6x4xf32>) outs(%cst_5 : tensor<f32>) {
      ^bb0(%in: f32, %in_6: f32, %out: f32):
        %6 = arith.mulf %in, %in_6 : f32
        %7 = arith.addf %out, %6 : f32
        linalg.yield %7 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %5[] : tensor<f32>
      scf.yield %arg7, %arg8 : index, tensor<2xf32>
    }
    %4 = scf.index_switch %idx1 -> tensor<4x2x4xi8>
    default {
      %5 = tensor.empty() : tensor<4x2x4xi8>
      %6 = linalg.fill ins(%c0_i8 : i8) outs(%5 : tensor<4x2x4xi8>) -> tensor<4x2x4xi8>
      %7 = linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg5, %arg6 : tensor<4x4x4xi8>, tensor<3xi8>) outs(%6 : tensor<4x2x4xi8>) -> tensor<4x2x4xi8>
      scf.yield %7 : tensor<4x2x4xi8>
    }
    %expanded = tensor.expand_shape %4 [[0], [1], [2, 3]] output_shape [4, 2, 2, 2] : tensor<4x2x4xi8> into tensor<4x2x2x2xi8>
    %expanded_2 = tensor.expand_shape %expanded [[0], [1], [2, 3], [4]] output_shape [4, 2, 2, 1, 2] : tensor<4x2x2x2xi8> into tensor<4x2x2x1x2xi8>
    %extracted_slice_3 = tensor.extract_slice %expanded_2[1, 0, %idx1, %idx0, 0] [3, 2, 1, 1, 2] [1, 1, 1, 1, 1] : tensor<4x2x2x1x2xi8> to tensor<3x2x1x1x2xi8>
    return %c8, %extracted_slice_3, %3#1, %extracted_slice_1 : index, tensor<3x2x1x1x2xi8>, tensor<2xf32>, tensor<4x5xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4160082473
// id: "ff9db20cdea2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReduction"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 2 of 'linalg.pooling_nwc_min_unsigned'"
// firstDifference.expected: "122"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "-1"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<3x3x2xi8> {regionfuzz.value = dense<[[[1, -122], [6, 127], [-127, 126]], [[4, 4], [96, 9], [-1, 9]], [[-128, 5], [5, 127], [-128, -103]]]> : tensor<3x3x2xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<[-128, 1]> : tensor<2xi8>}, %arg2: tensor<3x1x2xi8> {regionfuzz.value = dense<[[[122, 127]], [[-127, 7]], [[97, 12]]]> : tensor<3x1x2xi8>}) -> tensor<3x1x2xi8> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<2> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<3x3x2xi8>, tensor<2xi8>) outs(%arg2 : tensor<3x1x2xi8>) -> tensor<3x1x2xi8>
    return %0 : tensor<3x1x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1827917464
// id: "c75b335e277b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReduction"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {regionfuz`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expanded_3 = tensor.expand_shape %arg2 [[0], [1, 2]] output_shape [2, 2, -4611686018427387904] : tensor<2x?xf32> into tensor<2x2x-4611686018427387904xf32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["a contraction"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<2x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}) -> tensor<2x2xf32> {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %arg2 : tensor<2x?xf32>, tensor<2x?xf32>) outs(%arg1 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=216044488
// id: "868e189475a4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReduction"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.generic'"
// firstDifference.expected: "4"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<i32> {regionfuzz.value = dense<-2147483648> : tensor<i32>}, %arg1: tensor<4xi32> {regionfuzz.value = dense<[1, 2, 3, 4]> : tensor<4xi32>}) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg1, %arg1 : tensor<4xi32>, tensor<4xi32>) outs(%arg0 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.xori %in_0, %out : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1217555094
// id: "4de874a3ad11"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "unexpected result less than _ at expression #_ in _ -> _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x0xi32>, %arg1: tensor<2x2xi32>, %arg2: i32, %arg3: tensor<2x2x0xi32>) -> tensor<2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg3, %arg0 : tensor<2x2x0xi32>, tensor<2x0xi32>) outs(%arg1 : tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %arg2 : i32
      linalg.yield %1 : i32
    } -> tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4166190502
// id: "32af2b1c319a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%reduced = linalg.reduce ins(%arg1 : tensor<2x4x?xf32>) outs(%arg0 : tensor<2x?xf32>) dimensions = [1]  {regionfuzz.target}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 4 + d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>, affine_map<(d0, d1, d2, d`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.reduce"]
module {
  func.func @f0(%arg0: tensor<2x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>}, %arg1: tensor<2x4x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01]]]> : tensor<2x4x3xf32>}) -> tensor<2x?xf32> {
    %reduced = linalg.reduce ins(%arg1 : tensor<2x4x?xf32>) outs(%arg0 : tensor<2x?xf32>) dimensions = [1]  {regionfuzz.target}
      (%in: f32, %init: f32) {
        %0 = arith.addf %in, %init : f32
        linalg.yield %0 : f32
      }
    return %reduced : tensor<2x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 4 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
