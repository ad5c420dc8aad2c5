// regionfuzz-fault: version=1
// fault: A pack with outer dimensions that are permuted or not 1 is decomposed into slices that do not fit.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1673470396
// id: "827c6020f1c6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x1xi16>, %arg1: tensor<1x1x2xi16>) -> tensor<1x1x2xi16> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x1xi16> -> tensor<1x1x2xi16>
    return %pack : tensor<1x1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3644062936
// id: "e855c77b574c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "expected _ offset values, got _"
// signature.context: ["linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x4x1xi8>, %arg1: tensor<1x1x2x2x1xi8>, %arg2: tensor<1x1x4x1xi8>) -> tensor<1x1x2x2x1xi8> {
    %unpack = linalg.unpack %arg2 outer_dims_perm = [0, 2, 1] inner_dims_pos = [2] inner_tiles = [1] into %arg0 : tensor<1x1x4x1xi8> -> tensor<1x4x1xi8>
    %pack = linalg.pack %unpack outer_dims_perm = [2, 0, 1] inner_dims_pos = [1, 2] inner_tiles = [2, 1] into %arg1 : tensor<1x4x1xi8> -> tensor<1x1x2x2x1xi8>
    return %pack : tensor<1x1x2x2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=151859165
// id: "2e406fe04f59"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1x2xf64>) -> tensor<1x1x2x2xf64> {
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf64>
    %pack = linalg.pack %arg0 outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [2] into %cst : tensor<2x1x2xf64> -> tensor<1x1x2x2xf64>
    return %pack : tensor<1x1x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3619208281
// id: "3fb9c3a19b3d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<?xi32>) -> tensor<2xi32> {
    %pack = linalg.pack %arg2 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?xi32> -> tensor<1x2xi32>
    %unpack = linalg.unpack %pack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<1x2xi32> -> tensor<2xi32>
    return %unpack : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4062302286
// id: "2a226a43d7b6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pack_unpack: mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["linalg.pack","linalg.unpack","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?xi16>, %arg1: tensor<1xi16>, %arg2: tensor<1x1xi16>) -> tensor<1xi16> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<?xi16> -> tensor<1x1xi16>
    %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1x1xi16> -> tensor<1xi16>
    %0 = scf.for %arg3 = %c0 to %c3 step %c1 iter_args(%arg4 = %unpack) -> (tensor<1xi16>) {
      scf.yield %arg4 : tensor<1xi16>
    }
    return %0 : tensor<1xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3358542827
// id: "b9efea11a626"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))"
// function: "mlir::linalg::DecomposeOuterUnitDimsPackOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 98
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-transform-patterns"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op","arith.addi","arith.andi","arith.index_castui","arith.maxsi","arith.minsi","arith.muli","linalg.index","linalg.pack","linalg.unpack","option test-decompose-linalg-pack","scf.index_switch","tensor.empty","tensor.extract","tensor.splat"]
// signature.conditions: ["a block argument that is yielded","a large number","a negative number","attribute overflowFlags","one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<2x4x1xi32>, %arg1: tensor<2x1x4x1xi32>, %arg2: tensor<7xi32>, %arg3: i32, %arg4: tensor<7xi32>, %arg5: tensor<3x1x7xi32>, %arg6: tensor<2x7x1x2xi32>, %arg7: tensor<2xi32>, %arg8: index, %arg9: tensor<1x1x4x1xi32>, %arg10: tensor<1x4xi32>, %arg11: tensor<4x3x1xi32>) -> (i32, tensor<4x1x1xi32>, tensor<1x4xi32>, tensor<4x1xi32>, tensor<2x1xi32>, tensor<1x7x3x1xi32>, tensor<2x7x1x2xi32>, tensor<7x1xi32>, tensor<1x2x1x4xi32>, tensor<1x7xi32>, tensor<7x1x4xi32>, tensor<2x1x4x1xi32>) {
    %c0_i32 = arith.constant 0 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %c3 = arith.constant 3 : index
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x4x1xi32> -> tensor<2x1x4x1xi32>
    %0 = tensor.empty() : tensor<1x7xi32>
    %pack_0 = linalg.pack %arg2 inner_dims_pos = [0] inner_tiles = [7] into %0 : tensor<7xi32> -> tensor<1x7xi32>
    %1 = tensor.empty() : tensor<7x1x4xi32>
    %pack_1 = linalg.pack %pack_0 padding_value(%arg3 : i32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %1 : tensor<1x7xi32> -> tensor<7x1x4xi32>
    %2 = tensor.empty() : tensor<1x7xi32>
    %3 = linalg.fill ins(%c0_i32 : i32) outs(%2 : tensor<1x7xi32>) -> tensor<1x7xi32>
    %unpack = linalg.unpack %pack_1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %3 : tensor<7x1x4xi32> -> tensor<1x7xi32>
    %4 = tensor.empty() : tensor<1x7x1xi32>
    %pack_2 = linalg.pack %pack_0 inner_dims_pos = [0] inner_tiles = [1] into %4 : tensor<1x7xi32> -> tensor<1x7x1xi32>
    %5 = tensor.empty() : tensor<1x7xi32>
    %unpack_3 = linalg.unpack %pack_2 inner_dims_pos = [1] inner_tiles = [1] into %5 : tensor<1x7x1xi32> -> tensor<1x7xi32>
    %6 = tensor.empty() : tensor<1x1x1x7xi32>
    %pack_4 = linalg.pack %unpack_3 inner_dims_pos = [0, 1] inner_tiles = [1, 7] into %6 : tensor<1x7xi32> -> tensor<1x1x1x7xi32>
    %7 = tensor.empty() : tensor<1x7xi32>
    %8 = linalg.fill ins(%c0_i32 : i32) outs(%7 : tensor<1x7xi32>) -> tensor<1x7xi32>
    %unpack_5 = linalg.unpack %pack_4 inner_dims_pos = [0, 1] inner_tiles = [1, 7] into %8 : tensor<1x1x1x7xi32> -> tensor<1x7xi32>
    %9 = tensor.empty() : tensor<1x2x1x4xi32>
    %pack_6 = linalg.pack %unpack_5 padding_value(%arg3 : i32) inner_dims_pos = [0, 1] inner_tiles = [1, 4] into %9 : tensor<1x7xi32> -> tensor<1x2x1x4xi32>
    %10 = tensor.empty() : tensor<2x4xi32>
    %pack_7 = linalg.pack %arg2 padding_value(%arg3 : i32) inner_dims_pos = [0] inner_tiles = [4] into %10 : tensor<7xi32> -> tensor<2x4xi32>
    %cst = arith.constant dense<1> : tensor<2x4xi32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst : tensor<2x4xi32>) outs(%pack_7 : tensor<2x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %25 = linalg.index 0 : index
      %26 = linalg.index 1 : index
      %27 = arith.index_castui %25 : index to i32
      %28 = arith.addi %27, %in : i32
      %29 = arith.index_castui %26 : index to i32
      %30 = arith.andi %28, %29 : i32
      %31 = arith.minsi %out, %30 : i32
      linalg.yield %31 : i32
    } -> tensor<2x4xi32>
    %unpack_8 = linalg.unpack %11 inner_dims_pos = [0] inner_tiles = [4] into %arg4 : tensor<2x4xi32> -> tensor<7xi32>
    %12 = tensor.empty() : tensor<7x1xi32>
    %pack_9 = linalg.pack %unpack_8 padding_value(%arg3 : i32) outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %12 : tensor<7xi32> -> tensor<7x1xi32>
    %13 = tensor.empty() : tensor<1x7xi32>
    %pack_10 = linalg.pack %arg2 padding_value(%c-2147483647_i32 : i32) inner_dims_pos = [0] inner_tiles = [7] into %13 : tensor<7xi32> -> tensor<1x7xi32>
    %14 = tensor.empty() : tensor<1x7x3xi32>
    %pack_11 = linalg.pack %pack_10 padding_value(%arg3 : i32) inner_dims_pos = [0] inner_tiles = [3] into %14 : tensor<1x7xi32> -> tensor<1x7x3xi32>
    %15 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%pack_11 : tensor<1x7x3xi32>) outs(%arg5 : tensor<3x1x7xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<3x1x7xi32>
    %16 = tensor.empty() : tensor<3x7x1xi32>
    %17 = linalg.fill ins(%arg3 : i32) outs(%16 : tensor<3x7x1xi32>) -> tensor<3x7x1xi32>
    %transposed = linalg.transpose ins(%15 : tensor<3x1x7xi32>) outs(%17 : tensor<3x7x1xi32>) permutation = [0, 2, 1]
    %pack_12 = linalg.pack %transposed padding_value(%arg3 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg6 : tensor<3x7x1xi32> -> tensor<2x7x1x2xi32>
    %18 = tensor.empty() : tensor<1x7x3x1xi32>
    %pack_13 = linalg.pack %pack_11 inner_dims_pos = [0] inner_tiles = [1] into %18 : tensor<1x7x3xi32> -> tensor<1x7x3x1xi32>
    %19 = tensor.empty() : tensor<2x1xi32>
    %pack_14 = linalg.pack %arg7 inner_dims_pos = [0] inner_tiles = [1] into %19 : tensor<2xi32> -> tensor<2x1xi32>
    %20 = tensor.empty() : tensor<2x1x2xi32>
    %pack_15 = linalg.pack %pack_14 padding_value(%arg3 : i32) inner_dims_pos = [1] inner_tiles = [2] into %20 : tensor<2x1xi32> -> tensor<2x1x2xi32>
    %cst_16 = arith.constant dense<-1> : tensor<4x1xi32>
    %unpack_17 = linalg.unpack %pack_15 inner_dims_pos = [0] inner_tiles = [2] into %cst_16 : tensor<2x1x2xi32> -> tensor<4x1xi32>
    %21 = tensor.empty() : tensor<4x1x1xi32>
    %pack_18 = linalg.pack %unpack_17 inner_dims_pos = [0] inner_tiles = [1] into %21 : tensor<4x1xi32> -> tensor<4x1x1xi32>
    %22 = tensor.empty() : tensor<4x1xi32>
    %unpack_19 = linalg.unpack %pack_18 inner_dims_pos = [0] inner_tiles = [1] into %22 : tensor<4x1x1xi32> -> tensor<4x1xi32>
    %23 = arith.andi %arg8, %c3 : index
    %24:2 = scf.index_switch %23 -> tensor<1x4xi32>, tensor<4x1x1xi32>
    case 0 {
      %25 = tensor.empty() : tensor<3x1x2x2xi32>
      %pack_20 = linalg.pack %arg11 outer_dims_perm = [1, 2, 0] inner_dims_pos = [0] inner_tiles = [2] into %25 : tensor<4x3x1xi32> -> tensor<3x1x2x2xi32>
      %cst_21 = arith.constant dense<[[[[9, -4, 6, 4]]]]> : tensor<1x1x1x4xi32>
      %pack_22 = linalg.pack %pack_18 inner_dims_pos = [0] inner_tiles = [4] into %cst_21 : tensor<4x1x1xi32> -> tensor<1x1x1x4xi32>
      %26 = tensor.empty() : tensor<4x1x1xi32>
      %27 = linalg.fill ins(%c0_i32 : i32) outs(%26 : tensor<4x1x1xi32>) -> tensor<4x1x1xi32>
      %unpack_23 = linalg.unpack %pack_22 inner_dims_pos = [0] inner_tiles = [4] into %27 : tensor<1x1x1x4xi32> -> tensor<4x1x1xi32>
      %cst_24 = arith.constant dense<[[[[1, 3], [5, 7]]], [[[9, 11], [13, 15]]], [[[17, 19], [21, 23]]]]> : tensor<3x1x2x2xi32>
      %cst_25 = arith.constant dense<0> : tensor<i32>
      %28 = linalg.generic {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%pack_20, %cst_24 : tensor<3x1x2x2xi32>, tensor<3x1x2x2xi32>) outs(%cst_25 : tensor<i32>) {
      ^bb0(%in: i32, %in_26: i32, %out: i32):
        %30 = arith.muli %in, %in_26 overflow<nsw> : i32
        %31 = arith.addi %out, %30 : i32
        linalg.yield %31 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %28[] : tensor<i32>
      %splat = tensor.splat %extracted : tensor<1x4xi32>
      %29 = arith.addi %arg10, %splat overflow<nsw> : tensor<1x4xi32>
      scf.yield %29, %unpack_23 : tensor<1x4xi32>, tensor<4x1x1xi32>
    }
    case 1 {
      scf.yield %arg10, %pack_18 : tensor<1x4xi32>, tensor<4x1x1xi32>
    }
    case 2 {
      scf.yield %arg10, %pack_18 : tensor<1x4xi32>, tensor<4x1x1xi32>
    }
    default {
      %25 = tensor.empty() : tensor<4x1x1xi32>
      %pack_20 = linalg.pack %unpack_19 inner_dims_pos = [1] inner_tiles = [1] into %25 : tensor<4x1xi32> -> tensor<4x1x1xi32>
      %unpack_21 = linalg.unpack %pack_20 inner_dims_pos = [1] inner_tiles = [1] into %unpack_19 : tensor<4x1x1xi32> -> tensor<4x1xi32>
      %26 = tensor.empty() : tensor<1x1x4x1xi32>
      %pack_22 = linalg.pack %unpack_21 outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [4, 1] into %26 : tensor<4x1xi32> -> tensor<1x1x4x1xi32>
      %27 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg9 : tensor<1x1x4x1xi32>) outs(%pack_22 : tensor<1x1x4x1xi32>) {
      ^bb0(%in: i32, %out: i32):
        %28 = arith.muli %in, %in : i32
        %29 = arith.maxsi %out, %28 : i32
        linalg.yield %29 : i32
      } -> tensor<1x1x4x1xi32>
      %unpack_23 = linalg.unpack %27 inner_dims_pos = [1, 0] inner_tiles = [4, 1] into %arg10 : tensor<1x1x4x1xi32> -> tensor<1x4xi32>
      scf.yield %unpack_23, %pack_20 : tensor<1x4xi32>, tensor<4x1x1xi32>
    }
    return %arg3, %24#1, %24#0, %unpack_17, %pack_14, %pack_13, %pack_12, %pack_9, %pack_6, %unpack, %pack_1, %pack : i32, tensor<4x1x1xi32>, tensor<1x4xi32>, tensor<4x1xi32>, tensor<2x1xi32>, tensor<1x7x3x1xi32>, tensor<2x7x1x2xi32>, tensor<7x1xi32>, tensor<1x2x1x4xi32>, tensor<1x7xi32>, tensor<7x1x4xi32>, tensor<2x1x4x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-decompose-linalg-pack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
