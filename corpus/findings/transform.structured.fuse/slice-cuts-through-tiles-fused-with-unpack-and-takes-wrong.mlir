// regionfuzz-fault: version=1
// fault: A slice that cuts through tiles is fused with an unpack, and takes the wrong elements.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3800115903
// id: "d0bfa74b27c5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%unpack_1 = linalg.unpack %pack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [6] into %arg1 {regionfuzz.target} : tensor<4x6xi32> -> tensor<24xi32>`"
// firstDifference.expected: "4 in element 6"
// firstDifference.after: "`%0 = scf.for %arg5 = %c0 to %c24 step %c2 iter_args(%arg6 = %arg1) -> (tensor<24xi32>) {...}`"
// firstDifference.actual: "1 in element 6"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.unpack"]
module {
  func.func @f0(%arg0: tensor<4x6xi32> {regionfuzz.value = dense<0> : tensor<4x6xi32>}, %arg1: tensor<24xi32> {regionfuzz.value = dense<0> : tensor<24xi32>}, %arg2: tensor<2x2x2x3xi32> {regionfuzz.value = dense<[[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]]], [[[13, 14, 15], [16, 17, 18]], [[19, 20, 21], [22, 23, 24]]]]> : tensor<2x2x2x3xi32>}, %arg3: tensor<4x6xi32> {regionfuzz.value = dense<0> : tensor<4x6xi32>}, %arg4: tensor<24xi32> {regionfuzz.value = dense<0> : tensor<24xi32>}) -> tensor<24xi32> {
    %unpack = linalg.unpack %arg2 inner_dims_pos = [0, 1] inner_tiles = [2, 3] into %arg0 : tensor<2x2x2x3xi32> -> tensor<4x6xi32>
    %unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [6] into %arg4 : tensor<4x6xi32> -> tensor<24xi32>
    %pack = linalg.pack %unpack_0 inner_dims_pos = [0] inner_tiles = [6] into %arg3 : tensor<24xi32> -> tensor<4x6xi32>
    %unpack_1 = linalg.unpack %pack outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [6] into %arg1 {regionfuzz.target} : tensor<4x6xi32> -> tensor<24xi32>
    return %unpack_1 : tensor<24xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1255655067
// id: "b7e426cda4e3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg2 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 {regionfuzz.target2} : tensor<1x1xi16> -> tensor<1xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg2[%8, 0] [1, 1] [1, 1] : tensor<1x1xi16> to tensor<1x1xi16>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.pack","linalg.unpack"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 7 : i16}, %arg1: tensor<1xi16> {regionfuzz.value = dense<-16161> : tensor<1xi16>}, %arg2: tensor<1x1xi16> {regionfuzz.value = dense<-16161> : tensor<1x1xi16>}, %arg3: tensor<1x2xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}) -> tensor<1x2xi16> {
    %unpack = linalg.unpack %arg2 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 {regionfuzz.target2} : tensor<1x1xi16> -> tensor<1xi16>
    %pack = linalg.pack %unpack padding_value(%arg0 : i16) inner_dims_pos = [0] inner_tiles = [2] into %arg3 {regionfuzz.target} : tensor<1xi16> -> tensor<1x2xi16>
    return %pack : tensor<1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=838389158
// id: "067ce0a8260a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::transform::tileToForallOpImpl"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// firstDifference.before: "`%unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [3] into %cst {regionfuzz.target} : tensor<8x3xi32> -> tensor<24xi32>`"
// firstDifference.expected: "4 in element 4"
// firstDifference.after: "`%0 = scf.forall (%arg2) in (12) shared_outs(%arg3 = %cst) -> (tensor<24xi32>) {...}`"
// firstDifference.actual: "3 in element 4"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.unpack"]
module {
  func.func @f0(%arg0: tensor<8x3xi32> {regionfuzz.value = dense<0> : tensor<8x3xi32>}, %arg1: tensor<4x3x2xi32> {regionfuzz.value = dense<[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18]], [[19, 20], [21, 22], [23, 24]]]> : tensor<4x3x2xi32>}) -> tensor<24xi32> {
    %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 {regionfuzz.target2} : tensor<4x3x2xi32> -> tensor<8x3xi32>
    %cst = arith.constant dense<0> : tensor<24xi32>
    %unpack_0 = linalg.unpack %unpack inner_dims_pos = [0] inner_tiles = [3] into %cst {regionfuzz.target} : tensor<8x3xi32> -> tensor<24xi32>
    return %unpack_0 : tensor<24xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
