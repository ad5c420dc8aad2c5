// regionfuzz-fault: version=1
// fault: A pad is folded into a pack, though it pads a dimension that is not tiled.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1873034749
// id: "e4d503d98d41"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldPadWithPackOp"
// function: "mlir::linalg::FoldPadWithPackOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldPadWithPackOp"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["linalg.pack","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<6x9x1xi8>, %arg2: tensor<6x6xi8>) -> tensor<6x9x1xi8> {
    %padded = tensor.pad %arg2 low[0, 0] high[0, 3] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i8
    } : tensor<6x6xi8> to tensor<6x9xi8>
    %pack = linalg.pack %padded outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<6x9xi8> -> tensor<6x9x1xi8>
    return %pack : tensor<6x9x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1680616607
// id: "19193324de11"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldPadWithPackOp"
// function: "mlir::linalg::FoldPadWithPackOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldPadWithPackOp"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["a structured op","linalg.pack","tensor.insert_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x3xi32>, %arg1: i32, %arg2: tensor<1x6x4xi32>, %arg3: tensor<2x6x4xi32>, %arg4: tensor<3x4xi32>) -> tensor<2x6x4xi32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<4x3xi32>) outs(%arg4 : tensor<3x4xi32>) permutation = [1, 0]
    %padded = tensor.pad %transposed low[0, 0] high[3, 0] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg1 : i32
    } : tensor<3x4xi32> to tensor<6x4xi32>
    %pack = linalg.pack %padded outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %arg2 : tensor<6x4xi32> -> tensor<1x6x4xi32>
    %inserted_slice = tensor.insert_slice %pack into %arg3[1, 0, 0] [1, 6, 4] [3, 1, 1] : tensor<1x6x4xi32> into tensor<2x6x4xi32>
    return %inserted_slice : tensor<2x6x4xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1730526821
// id: "5b72fd8538f4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldPadWithPackOp"
// function: "mlir::linalg::FoldPadWithPackOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldPadWithPackOp"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.pack","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: f16, %arg1: tensor<2x2x2xf16>, %arg2: f16, %arg3: tensor<2x2x2xf16>, %arg4: tensor<1x1xf16>) -> tensor<2x2x2xf16> {
    %transposed = linalg.transpose ins(%arg4 : tensor<1x1xf16>) outs(%arg4 : tensor<1x1xf16>) permutation = [0, 1]
    %padded = tensor.pad %transposed low[0, 0] high[1, 3] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg0 : f16
    } : tensor<1x1xf16> to tensor<2x4xf16>
    %pack = linalg.pack %padded inner_dims_pos = [1] inner_tiles = [2] into %arg3 : tensor<2x4xf16> -> tensor<2x2x2xf16>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x2x2xf16>) outs(%pack : tensor<2x2x2xf16>) {
    ^bb0(%in: f16, %out: f16):
      linalg.yield %arg2 : f16
    } -> tensor<2x2x2xf16>
    return %0 : tensor<2x2x2xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=166480628
// id: "a00d9b6f9c2d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldPadWithPackOp"
// function: "mlir::linalg::FoldPadWithPackOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%pack = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [3] into %arg0 : tensor<3x19xi32> -> tensor<1x19x3xi32>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<5> : tensor<1x19x3xi32>`"
// firstDifference.actual: "5 in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldPadWithPackOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.pack","tensor.pad"]
module {
  func.func @f0(%arg0: tensor<1x19x3xi32> {regionfuzz.value = dense<0> : tensor<1x19x3xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) -> tensor<1x19x3xi32> {
    %cst = arith.constant dense<5> : tensor<1x16xi32>
    %padded = tensor.pad %cst low[0, 0] high[2, 3] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<1x16xi32> to tensor<3x19xi32>
    %pack = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [3] into %arg0 : tensor<3x19xi32> -> tensor<1x19x3xi32>
    return %pack : tensor<1x19x3xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
