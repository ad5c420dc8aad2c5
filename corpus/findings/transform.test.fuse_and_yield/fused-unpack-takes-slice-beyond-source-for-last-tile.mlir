// regionfuzz-fault: version=1
// fault: A fused unpack takes a slice beyond its source for the last tile.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2148534782
// id: "526ed17d12c8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [4] into %arg3 : tensor<1x1x4xf32> -> tensor<4x1xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_8 = tensor.extract_slice %unpack_7[%8, 0] [%2, 1] [1, 1] : tensor<?x1xf32> to tensor<?x1xf32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic","linalg.unpack"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1x1x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]]]> : tensor<1x1x4xf32>}, %arg1: tensor<4xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>}, %arg2: f32 {regionfuzz.value = 6.000000e+00 : f32}, %arg3: tensor<4x1xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]]> : tensor<4x1xf32>}) -> (tensor<4xf32>, tensor<4x1xf32>) {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [4] into %arg3 : tensor<1x1x4xf32> -> tensor<4x1xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack, %arg1 : tensor<4x1xf32>, tensor<4xf32>) outs(%arg1 : tensor<4xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg2 : f32
    } -> tensor<4xf32>
    return %0, %unpack : tensor<4xf32>, tensor<4x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [1, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=509166990
// id: "3bd3509b2f0d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg6 inner_dims_pos = [1] inner_tiles = [8] into %arg5 : tensor<?x?x8xi32> -> tensor<2x32xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_22 = tensor.extract_slice %unpack_21[0, %14] [2, %3] [1, 1] : tensor<2x?xi32> to tensor<2x?xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic","linalg.select","linalg.unpack"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x32xi32>}, %arg1: i32 {regionfuzz.value = 6 : i32}, %arg2: tensor<?x32xi32> {regionfuzz.value = dense<0> : tensor<2x32xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}, %arg4: i32 {regionfuzz.value = 2 : i32}, %arg5: tensor<2x32xi32> {regionfuzz.value = dense<0> : tensor<2x32xi32>}, %arg6: tensor<?x?x8xi32> {regionfuzz.value = dense<0> : tensor<2x4x8xi32>}) -> (tensor<?x32xi32>, tensor<2x32xi32>) {
    %unpack = linalg.unpack %arg6 inner_dims_pos = [1] inner_tiles = [8] into %arg5 : tensor<?x?x8xi32> -> tensor<2x32xi32>
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<2x32xi32>) outs(%unpack, %arg0 : tensor<2x32xi32>, tensor<?x?xi32>) {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %arg4, %arg3 : i32, i32
    } -> (tensor<2x32xi32>, tensor<?x?xi32>)
    %cst = arith.constant dense<false> : tensor<2x32xi1>
    %1 = linalg.select {regionfuzz.target} ins(%cst, %0#1, %0#1 : tensor<2x32xi1>, tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg2 : tensor<?x32xi32>) -> tensor<?x32xi32>
    return %1, %unpack : tensor<?x32xi32>, tensor<2x32xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.select"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [2, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=102433229
// id: "8284e5585293"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg3 inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<1x1x1x3xi32> -> tensor<1x?x1xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_10 = tensor.extract_slice %unpack_9[0, %12, 0] [%3, %4, 1] [1, 1, 1] : tensor<?x?x1xi32> to tensor<?x?x1xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a contraction","linalg.copy","linalg.unpack"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<3x1xi32> {regionfuzz.value = dense<0> : tensor<3x1xi32>}, %arg1: tensor<1x?x1xi32> {regionfuzz.value = dense<0> : tensor<1x3x1xi32>}, %arg2: tensor<1xi32> {regionfuzz.value = dense<2> : tensor<1xi32>}, %arg3: tensor<1x1x1x3xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x3xi32>}) -> tensor<1xi32> {
    %unpack = linalg.unpack %arg3 inner_dims_pos = [1] inner_tiles = [3] into %arg1 : tensor<1x1x1x3xi32> -> tensor<1x?x1xi32>
    %0 = linalg.copy {regionfuzz.target} ins(%unpack : tensor<1x?x1xi32>) outs(%unpack : tensor<1x?x1xi32>) -> tensor<1x?x1xi32>
    %1 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%unpack, %arg0 : tensor<1x?x1xi32>, tensor<3x1xi32>) outs(%arg2 : tensor<1xi32>) -> tensor<1xi32>
    return %1 : tensor<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [2, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3851550040
// id: "57563e9d50fe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg2 inner_dims_pos = [1, 0] inner_tiles = [4, 4] into %arg1 : tensor<?x2x4x4xi16> -> tensor<?x8xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_9 = tensor.extract_slice %unpack_8[%7, 0] [%2, 4] [1, 1] : tensor<?x4xi16> to tensor<?x4xi16>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.transpose","linalg.unpack"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<?x8xi16> {regionfuzz.value = dense<0> : tensor<28x8xi16>}, %arg1: tensor<?x8xi16> {regionfuzz.value = dense<0> : tensor<28x8xi16>}, %arg2: tensor<?x2x4x4xi16> {regionfuzz.value = dense<0> : tensor<7x2x4x4xi16>}) -> (tensor<?x8xi16>, tensor<?x8xi16>) {
    %unpack = linalg.unpack %arg2 inner_dims_pos = [1, 0] inner_tiles = [4, 4] into %arg1 : tensor<?x2x4x4xi16> -> tensor<?x8xi16>
    %transposed = linalg.transpose ins(%unpack : tensor<?x8xi16>) outs(%arg0 : tensor<?x8xi16>) permutation = [0, 1]  {regionfuzz.target}
    return %transposed, %unpack : tensor<?x8xi16>, tensor<?x8xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [2, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2516892301
// id: "750c73c5fbdf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg2 : tensor<4x4xi32> -> tensor<15xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_5 = tensor.extract_slice %unpack_4[%7] [%2] [1] : tensor<?xi32> to tensor<?xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 16
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a contraction","linalg.unpack"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<1980156109> : tensor<i32>}, %arg2: tensor<15xi32> {regionfuzz.value = dense<0> : tensor<15xi32>}) -> tensor<i32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg2 : tensor<4x4xi32> -> tensor<15xi32>
    %0 = linalg.dot {regionfuzz.target} ins(%unpack, %arg2 : tensor<15xi32>, tensor<15xi32>) outs(%arg1 : tensor<i32>) -> tensor<i32>
    %1 = linalg.dot ins(%unpack, %arg2 : tensor<15xi32>, tensor<15xi32>) outs(%0 : tensor<i32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.dot"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4264862324
// id: "a5a66b408b0a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg6 inner_dims_pos = [0] inner_tiles = [%arg5] into %arg4 : tensor<?x?xi32> -> tensor<?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_7 = tensor.extract_slice %unpack_6[%7] [%1] [1] : tensor<?xi32> to tensor<?xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic","linalg.unpack"]
// signature.conditions: ["an op that can trap","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i32 {regionfuzz.value = 9 : i32}, %arg2: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<20xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<20xi32>}, %arg4: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<20xi32>}, %arg5: index {regionfuzz.value = 5 : index}, %arg6: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x5xi32>}) -> (tensor<?xi32>, tensor<?xi32>) {
    %unpack = linalg.unpack %arg6 inner_dims_pos = [0] inner_tiles = [%arg5] into %arg4 : tensor<?x?xi32> -> tensor<?xi32>
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%unpack : tensor<?xi32>) outs(%arg3, %arg2 : tensor<?xi32>, tensor<?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %arg1, %arg0 : i32, i32
    } -> (tensor<?xi32>, tensor<?xi32>)
    return %0#0, %unpack : tensor<?xi32>, tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
