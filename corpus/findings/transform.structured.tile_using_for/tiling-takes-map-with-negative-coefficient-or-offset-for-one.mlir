// regionfuzz-fault: version=1
// fault: Tiling takes a map with a negative coefficient or an offset for one that rises from zero.
// upstream: 113021

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=342833129
// id: "870f9c51cd38"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op","linalg.pack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (-d0 + 5, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<6xi32>, %arg1: tensor<6x4xi32>, %arg2: tensor<4xi32>, %arg3: tensor<4xi32>, %arg4: i32, %arg5: tensor<2x2xi32>, %arg6: i32) -> tensor<2x2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction", "parallel"]} ins(%arg0, %arg1 : tensor<6xi32>, tensor<6x4xi32>) outs(%arg2, %arg3 : tensor<4xi32>, tensor<4xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg6, %arg4 : i32, i32
    } -> (tensor<4xi32>, tensor<4xi32>)
    %pack = linalg.pack %0#1 inner_dims_pos = [0] inner_tiles = [2] into %arg5 {regionfuzz.target} : tensor<4xi32> -> tensor<2x2xi32>
    return %pack : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3015240992
// id: "f89cd6ede3bc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (2, d`"
// firstDifference.expected: "-2 in element 0"
// firstDifference.after: "`%1 = scf.for %arg5 = %c0 to %c2 step %c1 iter_args(%arg6 = %arg4) -> (tensor<2xi8>) {...}`"
// firstDifference.actual: "1 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (2, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8> {regionfuzz.value = dense<[[0, -1], [8, 6]]> : tensor<2x2xi8>}, %arg1: tensor<4x2xi8> {regionfuzz.value = dense<[[1, 3], [-1, 1], [-2, 6], [1, -1]]> : tensor<4x2xi8>}, %arg2: tensor<2xi8> {regionfuzz.value = dense<[7, 1]> : tensor<2xi8>}, %arg3: i8 {regionfuzz.value = 1 : i8}, %arg4: tensor<2xi8> {regionfuzz.value = dense<[-2, 7]> : tensor<2xi8>}) -> tensor<2xi8> attributes {regionfuzz.environment = 2 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %arg2 : tensor<2xi8>, tensor<2xi8>) outs(%arg4 : tensor<2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2xi8>
    %cst = arith.constant dense<0> : tensor<2xi8>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map4, #map1], iterator_types = ["parallel", "reduction"]} ins(%0, %cst, %arg0, %arg1 : tensor<2xi8>, tensor<2xi8>, tensor<2x2xi8>, tensor<4x2xi8>) outs(%0 : tensor<2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %in_2: i8, %out: i8):
      %2 = arith.minsi %out, %in_2 : i8
      linalg.yield %2 : i8
    } -> tensor<2xi8>
    return %1 : tensor<2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4078583509
// id: "196128547049"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>, affine_map<(d0, d1, d2) -> (d0, d`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%6 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>, affine_map<(d0, d1, d2) -> (d0, d`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>
module {
  func.func @f0(%arg0: tensor<1x1x8xi32> {regionfuzz.value = dense<0> : tensor<1x1x8xi32>}, %arg1: i32 {regionfuzz.value = 0 : i32}, %arg2: tensor<1x1x8xi32> {regionfuzz.value = dense<0> : tensor<1x1x8xi32>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<1x1x8xi32>, tensor<1x1x8xi32>) outs(%arg2 : tensor<1x1x8xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x1x8xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3023738375
// id: "c5bd61206879"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>, affine_map<(d0, d1, d2) -> (d0, d`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_0 = tensor.extract_slice %arg0[0, 0, %2] [1, 1, 8] [1, 1, 1] : tensor<1x1x8xi32> to tensor<1x1x8xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>
module {
  func.func @f0(%arg0: tensor<1x1x8xi32> {regionfuzz.value = dense<0> : tensor<1x1x8xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}, %arg2: tensor<1x1x8xi32> {regionfuzz.value = dense<0> : tensor<1x1x8xi32>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<1x1x8xi32>, tensor<1x1x8xi32>) outs(%arg2 : tensor<1x1x8xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x1x8xi32>
    %cst = arith.constant dense<0> : tensor<1x1x8xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<1x1x8xi32>) outs(%cst : tensor<1x1x8xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x1x8xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=717915
// id: "a332be6f9e3c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg6[0, %arg7, 0] [2, %10, 2] [1, 1, 1] : tensor<?x3x2xi8> to tensor<2x?x2xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3 * 2, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2x1x2xi8> {regionfuzz.value = dense<0> : tensor<2x1x2xi8>}, %arg2: tensor<1xi8> {regionfuzz.value = dense<127> : tensor<1xi8>}, %arg3: tensor<2x?x?xi8> {regionfuzz.value = dense<0> : tensor<2x1x2xi8>}, %arg4: i8 {regionfuzz.value = 5 : i8}, %arg5: i8 {regionfuzz.value = 9 : i8}, %arg6: tensor<?x3x2xi8> {regionfuzz.value = dense<0> : tensor<2x3x2xi8>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg6, %arg0 : tensor<?x3x2xi8>, tensor<2xi8>) outs(%arg1 : tensor<2x1x2xi8>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x1x2xi8>
    %1 = linalg.generic {indexing_maps = [#map2, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%0, %arg2 : tensor<2x1x2xi8>, tensor<1xi8>) outs(%arg3 : tensor<2x?x?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg4 : i8
    } -> tensor<2x?x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3064596494
// id: "150d2cd5aa52"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, -d3 + 1)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<?x2xi8>, %arg2: i8, %arg3: tensor<?x2x2xi8>, %arg4: tensor<2x?xi8>) -> tensor<?x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1, %arg0, %arg4 : tensor<?x2xi8>, tensor<2x2xi8>, tensor<2x?xi8>) outs(%arg3 : tensor<?x2x2xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<?x2x2xi8>
    return %0 : tensor<?x2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2421804336
// id: "d2a9cd40d5d9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "mlir::linalg::splitOp"
// source: "Split.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d0, -d2 + 1, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f4(%arg0: memref<2x2x2xf64>, %arg1: f64, %arg2: memref<2x2x2x2xf64, strided<[32, 16, 4, 1], offset: 8>>, %arg3: memref<2x2x2x2xf64>, %arg4: memref<2x2x2x2xf64>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg4, %arg3 : memref<2x2x2xf64>, memref<2x2x2x2xf64>, memref<2x2x2x2xf64>) outs(%arg2 : memref<2x2x2x2xf64, strided<[32, 16, 4, 1], offset: 8>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg1 : f64
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4083535096
// id: "837add6d66e1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "LinalgOpTilingInterface<mlir::linalg::GenericOp>::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d1 + 1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%5 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d1 + 1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 1)>
module {
  func.func @f0(%arg0: tensor<2xf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf16>}, %arg1: tensor<?x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}, %arg2: tensor<2x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}, %arg3: f16 {regionfuzz.value = 0.000000e+00 : f16}) -> tensor<2x2xf16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<?x2xf16>, tensor<2xf16>) outs(%arg2 : tensor<2x2xf16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f16, %in_0: f16, %out: f16):
      linalg.yield %arg3 : f16
    } -> tensor<2x2xf16>
    return %0 : tensor<2x2xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=111874191
// id: "584aad8fb6d3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 7)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<8xi32>, %arg1: tensor<8x2xi32>, %arg2: i32, %arg3: tensor<8x2x2xi32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg3, %arg0 : tensor<8x2x2xi32>, tensor<8xi32>) outs(%arg1 : tensor<8x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %arg2 : i32
      linalg.yield %1 : i32
    } -> tensor<8x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=899259213
// id: "7c2bc67da64c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "-2147483648"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = -2 : i32}) -> tensor<2xi32> {
    %cst = arith.constant dense<1> : tensor<2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%cst : tensor<2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.maxsi %out, %arg2 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3767347453
// id: "58a34d49ae3e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, d2 + d5 * 2, d3)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>, af`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, 0, %7, 0] [1, 3, %9, 2] [1, 1, 1, 1] : tensor<1x3x4x2xi32> to tensor<1x3x?x2xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x3x4x2xi32> {regionfuzz.value = dense<0> : tensor<1x3x4x2xi32>}, %arg1: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg2: tensor<1x4x2xi32> {regionfuzz.value = dense<0> : tensor<1x4x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<1x4x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<1x3x4x2xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<1x4x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<1x4x2xi32>
    return %0 : tensor<1x4x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1125776406
// id: "a2b9e54f76e4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "LinalgOpTilingInterface<mlir::linalg::GenericOp>::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], ite`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], ite`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: memref<2x1x1xf32> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf32>}, %arg2: f32 {regionfuzz.value = 0x4B800000 : f32}, %arg3: memref<2x1x1xf32> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : memref<2xf32>, memref<2x1x1xf32>) outs(%arg3 : memref<2x1x1xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg2 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1233640478
// id: "d66b51a930f4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 2)>
module {
  func.func @f0(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: i32, %arg3: tensor<3xi32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<3xi32>, tensor<3xi32>) outs(%arg3 : tensor<3xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<3xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4078583509
// id: "72a1bef7f30d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>, affine_map<(d0, d1, d2) -> (d0, d`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%8 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>, affine_map<(d0, d1, d2) -> (d0, d`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, -d2 + 7)>
module {
  func.func @f0(%arg0: tensor<1x1x8xi32> {regionfuzz.value = dense<0> : tensor<1x1x8xi32>}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: tensor<1x1x8xi32> {regionfuzz.value = dense<0> : tensor<1x1x8xi32>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<1x1x8xi32>, tensor<1x1x8xi32>) outs(%arg2 : tensor<1x1x8xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x1x8xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=456370105
// id: "d326d29bf607"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d4 * 2, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>, affine_map<(d`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, %arg3, 0] [3, %6, 2] [1, 1, 1] : tensor<3x6x2xi8> to tensor<3x?x2xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d4 * 2, d2)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<3x6x2xi8> {regionfuzz.value = dense<0> : tensor<3x6x2xi8>}, %arg1: tensor<3x2x3xi8> {regionfuzz.value = dense<0> : tensor<3x2x3xi8>}, %arg2: i8 {regionfuzz.value = 1 : i8}) -> tensor<3x2x2x3xi8> {
    %cst = arith.constant dense<0> : tensor<3x2x2x3xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<3x6x2xi8>, tensor<3x2x3xi8>) outs(%cst : tensor<3x2x2x3xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<3x2x2x3xi8>
    return %0 : tensor<3x2x2x3xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2463956888
// id: "1db14c34e0cb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))"
// blame: "BubbleUpExtractSliceOpPattern"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d0 + 7)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_0 = tensor.extract_slice %arg2[%0] [8] [1] : tensor<?xi16> to tensor<8xi16>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceOpPattern"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic","tensor.extract_slice"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 7)>
module {
  func.func @f0(%arg0: tensor<8x8xi16> {regionfuzz.value = dense<0> : tensor<8x8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg3: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<8x8xi16>}, %arg4: index {regionfuzz.value = 7 : index}, %arg5: index {regionfuzz.value = 2 : index}, %arg6: index {regionfuzz.value = 0 : index}) -> tensor<1x?xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?x?xi16>, tensor<?xi16>) outs(%arg0 : tensor<8x8xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<8x8xi16>
    %extracted_slice = tensor.extract_slice %0[%arg5, %arg6] [1, %arg4] [1, 1] : tensor<8x8xi16> to tensor<1x?xi16>
    return %extracted_slice : tensor<1x?xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3307316194
// id: "8e2ddac08e9c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%19 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a contraction","linalg.generic"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}, %arg3: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x4x2xi32>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x10xi32>}, %arg5: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x10xi32>}) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg0, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<?x2xi32>
    %1 = linalg.batch_vecmat {regionfuzz.target} ins(%0, %arg5 : tensor<?x2xi32>, tensor<?x?x?xi32>) outs(%arg4 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_vecmat"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=822675155
// id: "04501315eac5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, -d1 + 1)>, affine_map<(d0, d1, d2) -> (d0, d1)>, aff`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%12 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, -d1 + 1)>, affine_map<(d0, d1, d2) -> (d0, d1)>, af`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.elementwise","linalg.generic"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, -d1 + 1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg4: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg5: i8 {regionfuzz.value = -1 : i8}, %arg6: i8 {regionfuzz.value = -1 : i8}) -> tensor<2x1xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0, %arg1, %arg2 : tensor<2x1xi8>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg3 : tensor<2x1xi8>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x1xi8>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> {regionfuzz.target} ins(%0, %0 : tensor<2x1xi8>, tensor<2x1xi8>) outs(%arg4 : tensor<2x1xi8>) -> tensor<2x1xi8>
    return %1 : tensor<2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=86183324
// id: "5004e2c4bed6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2, -d0 + 3, d1)>, affine_map<(d0, d1, d2) -> (d0, d`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%14 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2, -d0 + 3, d1)>, affine_map<(d0, d1, d2) -> (d0, `"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, -d0 + 3, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2x?xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: i32 {regionfuzz.value = 6 : i32}, %arg3: i32 {regionfuzz.value = 1 : i32}, %arg4: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x7x2xi32>}) -> tensor<?x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg4 : tensor<2x2x?xi32>, tensor<?x?x2xi32>) outs(%arg0 : tensor<?x2xi32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<?x2xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%0, %0 : tensor<?x2xi32>, tensor<?x2xi32>) outs(%0 : tensor<?x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x2xi32>
    return %1 : tensor<?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1717027342
// id: "30072d23ce56"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1 + 5)>
module {
  func.func @f0(%arg0: memref<2x6xi16>, %arg1: i32, %arg2: i16, %arg3: memref<2x6xi32>, %arg4: memref<2x6xi16>, %arg5: memref<?x?xi16, strided<[8, 1], offset: 2>>, %arg6: index) {
    %c6 = arith.constant 6 : index
    %subview = memref.subview %arg0[0, 0] [%arg6, %c6] [1, 1] : memref<2x6xi16> to memref<?x?xi16, strided<[6, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview, %arg5 : memref<?x?xi16, strided<[6, 1]>>, memref<?x?xi16, strided<[8, 1], offset: 2>>) outs(%arg4, %arg3 : memref<2x6xi16>, memref<2x6xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16, %out_1: i32):
      linalg.yield %arg2, %arg1 : i16, i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2734441166
// id: "57cd0a3f333e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, -d1 + 2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, a`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_35 = tensor.extract_slice %arg3[%arg5, %3] [1, 3] [1, 1] : tensor<?x?xi32> to tensor<1x3xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, -d1 + 2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x1xi32>}, %arg1: i32 {regionfuzz.value = 4 : i32}, %arg2: i32 {regionfuzz.value = 8 : i32}, %arg3: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x3xi32>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<3x3xi32>}) -> tensor<?x?xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg4, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg0, %arg0 : tensor<?x?xi32>, tensor<?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg2, %arg1 : i32, i32
    } -> (tensor<?x?xi32>, tensor<?x?xi32>)
    return %0#0 : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=565996464
// id: "fc5e75489ce2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (-d0 + 3)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview_6 = memref.subview %arg1[%0] [4] [1] : memref<4xf64> to memref<4xf64, strided<[1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a view"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 3)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f1(%arg0: memref<4x4x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]> : tensor<4x4x1xf64>}, %arg1: memref<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}, %arg2: memref<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}, %arg3: f64 {regionfuzz.value = 2.000000e+00 : f64}, %arg4: index {regionfuzz.value = 1 : index}, %arg5: index {regionfuzz.value = 4 : index}, %arg6: memref<4x4x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]> : tensor<4x4x1xf64>}) {
    %subview = memref.subview %arg0[0, 0, 0] [%arg5, 4, %arg4] [1, 1, 1] : memref<4x4x1xf64> to memref<?x4x?xf64, strided<[4, 1, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%subview, %arg1, %arg2 : memref<?x4x?xf64, strided<[4, 1, 1]>>, memref<4xf64>, memref<4xf64>) outs(%arg6 : memref<4x4x1xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg3 : f64
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1313056784
// id: "e58c01e8de06"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "mlir::linalg::splitOp"
// source: "Split.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f3(%arg0: memref<4xi32>, %arg1: memref<4xi32>, %arg2: memref<4xi32>, %arg3: i32, %arg4: i32, %arg5: memref<4xi32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg5 : memref<4xi32>, memref<4xi32>) outs(%arg1, %arg2 : memref<4xi32>, memref<4xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg4, %arg3 : i32, i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1024317993
// id: "3e7591cbdc36"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "mlir::linalg::splitOp"
// source: "Split.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0)>
module {
  func.func @f0(%arg0: memref<3xi32>, %arg1: i32, %arg2: memref<?xi32, strided<[2], offset: 2>>, %arg3: memref<?xi32, strided<[1]>>) {
    %c4 = arith.constant 4 : index
    %subview = memref.subview %arg0[2] [%c4] [1] : memref<3xi32> to memref<?xi32, strided<[1], offset: 2>>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%subview, %arg3 : memref<?xi32, strided<[1], offset: 2>>, memref<?xi32, strided<[1]>>) outs(%arg2 : memref<?xi32, strided<[2], offset: 2>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3926689300
// id: "7d7563203c1c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 15)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: i32, %arg2: tensor<16xi32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg2, %arg2 : tensor<16xi32>, tensor<16xi32>) outs(%arg0 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %arg1, %out : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3307316194
// id: "95fe22a92924"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%13 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic","tensor.cast"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x4x4xi32> {regionfuzz.value = dense<0> : tensor<2x4x4xi32>}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}, %arg2: tensor<?x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg3: i32 {regionfuzz.value = -2 : i32}) -> tensor<?x4xi32> {
    %cast = tensor.cast %arg0 : tensor<2x4x4xi32> to tensor<?x?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg1, %arg1, %cast : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x4xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = arith.addi %arg3, %out : i32
      linalg.yield %1 : i32
    } -> tensor<?x4xi32>
    return %0 : tensor<?x4xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3656063262
// id: "0cb68ca95e3c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 1)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2xf64>, %arg2: tensor<f64>, %arg3: f64) -> tensor<f64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg0, %arg0, %arg1 : tensor<2xf64>, tensor<2xf64>, tensor<2xf64>) outs(%arg2 : tensor<f64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<f64>
    return %0 : tensor<f64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1024317993
// id: "4f98c2a0cabc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f2(%arg0: memref<3xi32>, %arg1: i32, %arg2: memref<?xi32, strided<[2], offset: 2>>, %arg3: memref<?xi32, strided<[1]>>) {
    %c4 = arith.constant 4 : index
    %subview = memref.subview %arg0[2] [%c4] [1] : memref<3xi32> to memref<?xi32, strided<[1], offset: 2>>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%subview, %arg3 : memref<?xi32, strided<[1], offset: 2>>, memref<?xi32, strided<[1]>>) outs(%arg2 : memref<?xi32, strided<[2], offset: 2>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1676779068
// id: "f782dba5876c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d1 + 2)>, affine_map<(d0, d1) -> (2)>, affine_map<(d0, d1) -> (`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_0 = tensor.extract_slice %arg0[%1] [3] [1] : tensor<3xi32> to tensor<3xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 2)>
#map2 = affine_map<(d0, d1) -> (2)>
module {
  func.func @f0(%arg0: tensor<3xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}, %arg1: tensor<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}, %arg2: tensor<1x3xi32> {regionfuzz.value = dense<0> : tensor<1x3xi32>}, %arg3: tensor<1x3xi32> {regionfuzz.value = dense<0> : tensor<1x3xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg0, %arg1 : tensor<1x3xi32>, tensor<3xi32>, tensor<5xi32>) outs(%arg2 : tensor<1x3xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<1x3xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1108379885
// id: "b2d06c91fa87"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, -d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [\"par`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_10 = tensor.extract_slice %arg2[0, %20] [%dim, %22] [1, 1] : tensor<?x?xi8> to tensor<?x?xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: tensor<?xi8> {regionfuzz.value = dense<1> : tensor<1xi8>}, %arg2: tensor<?x?xi8> {regionfuzz.value = dense<1> : tensor<1x1xi8>}, %arg3: tensor<?x?xi8> {regionfuzz.value = dense<1> : tensor<1x1xi8>}) -> tensor<?xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg3, %arg2 : tensor<?x?xi8>, tensor<?x?xi8>) outs(%arg1 : tensor<?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg0 : i8
    } -> tensor<?xi8>
    return %0 : tensor<?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4022506986
// id: "b9da4c76ba53"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, -d1 + 3)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview_25 = memref.subview %arg2[%arg4, %0] [1, 4] [1, 1] : memref<?x?xi16, strided<[8, 1], offset: 8>> to memref<1x4xi16, strided<[8, 1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a dynamic size"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1 + 3)>
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 7.500000e-01 : f32}, %arg1: memref<?x?xf32, strided<[4, 1]>> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}, %arg2: memref<?x?xi16, strided<[8, 1], offset: 8>> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg3: memref<?x?xi16, strided<[4, 1]>> {regionfuzz.value = dense<0> : tensor<4x4xi16>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : memref<?x?xi16, strided<[4, 1]>>, memref<?x?xi16, strided<[8, 1], offset: 8>>) outs(%arg1 : memref<?x?xf32, strided<[4, 1]>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: f32):
      linalg.yield %arg0 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1096552829
// id: "ccf9a2d84b43"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d1 + 1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_3 = tensor.extract_slice %arg1[%20] [%22] [1] : tensor<2xi32> to tensor<?xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic","tensor.pad"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 1)>
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<1x2xi32>
    %c4_i32 = arith.constant 4 : i32
    %padded = tensor.pad %0 low[2, 3] high[1, 2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %c4_i32 : i32
    } {regionfuzz.target} : tensor<1x2xi32> to tensor<4x7xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=778371719
// id: "62c0623bb59b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::transform::FuseIntoContainingOp::apply"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 2, d1)>
module {
  func.func @f0(%arg0: tensor<3x2xf32>, %arg1: tensor<3x1x2xf32>, %arg2: f32, %arg3: f64, %arg4: tensor<3x2xf64>) {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<3x2xf32>, tensor<3x2xf32>) outs(%arg4, %arg0 : tensor<3x2xf64>, tensor<3x2xf32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: f32, %in_0: f32, %out: f64, %out_1: f32):
      linalg.yield %arg3, %arg2 : f64, f32
    } -> (tensor<3x2xf64>, tensor<3x2xf32>)
    %broadcasted = linalg.broadcast ins(%0#1 : tensor<3x2xf32>) outs(%arg1 : tensor<3x1x2xf32>) dimensions = [1]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4204632479
// id: "6bce7bcf2823"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 2, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x?xi32>, %arg1: i32, %arg2: tensor<2x2x?xi32>, %arg3: tensor<?x2x?xi32>) -> tensor<2x2x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : tensor<2x?xi32>, tensor<?x2x?xi32>) outs(%arg2 : tensor<2x2x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<2x2x?xi32>
    return %0 : tensor<2x2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3168761317
// id: "5ed7550cddfd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, -d3 + 1)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2x2x2xf32>, %arg2: tensor<2x2x2x2xf32>, %arg3: f64, %arg4: tensor<2x?x2x2xf64>, %arg5: f64, %arg6: tensor<2x2x2x2xf64>, %arg7: f32, %arg8: tensor<2x2x2xf32>) -> tensor<2x?x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg8, %arg0, %arg1 : tensor<2x2x2xf32>, tensor<2x2xf32>, tensor<2x2x2x2xf32>) outs(%arg2 : tensor<2x2x2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %in_1: f32, %out: f32):
      linalg.yield %arg7 : f32
    } -> tensor<2x2x2x2xf32>
    %1 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2x2x2xf32>) outs(%arg6 : tensor<2x2x2x2xf64>) {
    ^bb0(%in: f32, %out: f64):
      linalg.yield %arg5 : f64
    } -> tensor<2x2x2x2xf64>
    %2 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<2x2x2x2xf64>) outs(%arg4 : tensor<2x?x2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<2x?x2x2xf64>
    return %2 : tensor<2x?x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3168761317
// id: "5245ef634355"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (-d0 + 6)>, affine_map<(d0) -> ()>], iterator_types = [\"reduction\"]} ins(%arg`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%9 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (-d0 + 6)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%ex`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 6)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<7xi32> {regionfuzz.value = dense<0> : tensor<7xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<9> : tensor<i32>}, %arg2: i32 {regionfuzz.value = 9 : i32}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg0, %arg0 : tensor<7xi32>, tensor<7xi32>) outs(%arg1 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %arg2, %out : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4091603280
// id: "a445fd5778b8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall: speculation of 'linalg.generic'"
// function: "mlir::linalg::GenericOp::getSpeculatability"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (-d1 + 4, d2, d0)>, affine_map<(d0, d1, d2) -> ()>, affin`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%9 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (-d1 + 4, d2, d0)>, affine_map<(d0, d1, d2) -> ()>, affin`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'linalg.generic'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 4, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x5xi8> {regionfuzz.value = dense<0> : tensor<2x5xi8>}, %arg1: tensor<5x2x2xi8> {regionfuzz.value = dense<0> : tensor<5x2x2xi8>}, %arg2: tensor<5x2xi32> {regionfuzz.value = dense<0> : tensor<5x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<5x2xi32> {
    %c10_i8 = arith.constant 10 : i8
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg1, %c10_i8 : tensor<2x5xi8>, tensor<5x2x2xi8>, i8) outs(%arg2 : tensor<5x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<5x2xi32>
    return %0 : tensor<5x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [3, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2402272405
// id: "a455679aa473"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 3 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 3 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (-d0 + 1)>
#map3 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -1.750000e+00 : f64}, %arg1: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg2: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg3: f64 {regionfuzz.value = 7.500000e-01 : f64}, %arg4: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel"]} ins(%arg4, %arg0, %arg1 : tensor<2x2xf64>, f64, tensor<2xf64>) outs(%arg2 : tensor<2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      %1 = arith.addf %out, %arg3 : f64
      linalg.yield %1 : f64
    } -> tensor<2xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=599303991
// id: "57f063dafb36"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "UnPackOpTiling::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 {regionfuzz.target} : tensor<2x1x2xi32> -> tensor<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %arg0[0, %4, 0] [2, %11, 2] [1, 1, 1] : tensor<2x1x2xi32> to tensor<2x?x2xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.unpack"]
module {
  func.func @f0(%arg0: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 {regionfuzz.target} : tensor<2x1x2xi32> -> tensor<2x2xi32>
    return %unpack : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=489533623
// id: "aa87ff3e7048"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "LinalgOpTilingInterface<mlir::linalg::GenericOp>::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, -d0 + 3)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, -d0 + 3)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, -d0 + 3)>
module {
  func.func @f0(%arg0: memref<4x4xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}, %arg1: memref<4x4xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}, %arg2: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg3: memref<?x4xf32, strided<[4, 1], offset: 8>> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg0 : memref<?x4xf32, strided<[4, 1], offset: 8>>, memref<4x4xf32>) outs(%arg1 : memref<4x4xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg2 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3319283705
// id: "9af0ad0b155e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (-d0 + 3)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_typ`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_0 = tensor.extract_slice %arg0[%2] [4] [1] : tensor<4xi32> to tensor<4xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 3)>
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg3: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg4: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg5: i32 {regionfuzz.value = -2 : i32}, %arg6: i32 {regionfuzz.value = 8 : i32}, %arg7: i32 {regionfuzz.value = 1 : i32}) -> tensor<4xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg3, %arg0, %arg1 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) outs(%arg4 : tensor<4xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg7 : i32
    } -> tensor<4xi32>
    %1:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%0, %0 : tensor<4xi32>, tensor<4xi32>) outs(%0, %arg2 : tensor<4xi32>, tensor<4xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg6, %arg5 : i32, i32
    } -> (tensor<4xi32>, tensor<4xi32>)
    return %1#0 : tensor<4xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=618783090
// id: "7da79999f56b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 2)>
#map2 = affine_map<(d0, d1) -> (d1, d0)>
#map3 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<3xi32>, %arg1: tensor<3x2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2x3xi32>, %arg4: i32, %arg5: tensor<3x2xi32>, %arg6: i32) -> tensor<3x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg0 : tensor<2x3xi32>, tensor<3xi32>) outs(%arg1 : tensor<3x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg6 : i32
    } -> tensor<3x2xi32>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<add> indexing_maps = [#map, #map3, #map] {regionfuzz.target} ins(%0, %arg2 : tensor<3x2xi32>, tensor<2xi32>) outs(%arg5 : tensor<3x2xi32>) -> tensor<3x2xi32>
    return %1 : tensor<3x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2037724323
// id: "d7334fa4a646"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_consumer"
// function: "tileAndFuseConsumerOfSlicesImpl"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_consumer"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be greater than or equal to _, but found _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (-d0 + 3)>
module {
  func.func @f0(%arg0: tensor<4xi32>, %arg1: tensor<4x4x2xi32>, %arg2: tensor<4x4xi32>, %arg3: i32, %arg4: tensor<4x4xi32>, %arg5: i32) -> tensor<4x4xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1, %arg0 : tensor<4x4x2xi32>, tensor<4xi32>) outs(%arg2 : tensor<4x4xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg5 : i32
    } -> tensor<4x4xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%0, %arg0 : tensor<4x4xi32>, tensor<4xi32>) outs(%arg4 : tensor<4x4xi32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<4x4xi32>
    return %1 : tensor<4x4xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4134704147
// id: "d476d9e80bfd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_consumer"
// function: "mlir::linalg::materializeTiledShape"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (-d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_3 = tensor.extract_slice %arg2[%20, 0] [%22, 2] [1, 1] : tensor<1x2xi8> to tensor<?x2xi8>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 15
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_consumer"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["a contraction","linalg.generic"]
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (-d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg1: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg2: tensor<1x2xi8> {regionfuzz.value = dense<0> : tensor<1x2xi8>}, %arg3: tensor<1x2xi8> {regionfuzz.value = dense<0> : tensor<1x2xi8>}, %arg4: i8 {regionfuzz.value = 1 : i8}, %arg5: tensor<1x?xi8> {regionfuzz.value = dense<-128> : tensor<1x1xi8>}) -> tensor<1x2xi8> {
    %0 = linalg.matmul {regionfuzz.target} ins(%arg0, %arg5 : tensor<2x1xi8>, tensor<1x?xi8>) outs(%arg1 : tensor<2x1xi8>) -> tensor<2x1xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%0, %arg2 : tensor<2x1xi8>, tensor<1x2xi8>) outs(%arg3 : tensor<1x2xi8>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg4 : i8
    } -> tensor<1x2xi8>
    return %1 : tensor<1x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2653167267
// id: "8a388d1d867c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.scalarize"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.scalarize"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x1x4x4xi8>, %arg1: tensor<?x2x?x?xi8>, %arg2: i8) -> tensor<?x2x?x?xi8> {
    %cast = tensor.cast %arg0 : tensor<4x1x4x4xi8> to tensor<?x?x?x?xi8>
    %0 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cast, %cast : tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>) outs(%arg1 : tensor<?x2x?x?xi8>) -> tensor<?x2x?x?xi8>
    return %0 : tensor<?x2x?x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2778897719
// id: "8a83df316771"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1 + 1)>
module {
  func.func @f0(%arg0: tensor<1x2xf64>, %arg1: f64, %arg2: tensor<1x2xf64>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<1x2xf64>, tensor<1x2xf64>) outs(%arg2 : tensor<1x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<1x2xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.split %tiled_linalg_op after 1  {dimension = 1 : i64} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=484402762
// id: "d437814900cf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "LinalgOpTilingInterface<mlir::linalg::GenericOp>::getTiledImplementation"
// source: "TilingInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, -d2 + 1, d3)>, affine_map<(d0, d1, d2`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, -d2 + 1, d3)>, affine_map<(d0, d1, d2`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["linalg.generic"]
// signature.conditions: ["a view"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, -d2 + 1, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>
module {
  func.func @f2(%arg0: memref<1x2x2x3xi16> {regionfuzz.value = dense<0> : tensor<1x2x2x3xi16>}, %arg1: memref<1x2x3x3xi16> {regionfuzz.value = dense<0> : tensor<1x2x3x3xi16>}, %arg2: memref<2x1x3xi32> {regionfuzz.value = dense<0> : tensor<2x1x3xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}, %arg4: index {regionfuzz.value = 3 : index}, %arg5: index {regionfuzz.value = 2 : index}, %arg6: index {regionfuzz.value = 1 : index}) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg0[0, 0, 0, 0] [%c1, 2, %c2, 3] [1, 1, 1, 1] : memref<1x2x2x3xi16> to memref<?x2x?x3xi16, strided<[12, 6, 3, 1]>>
    %cast = memref.cast %subview : memref<?x2x?x3xi16, strided<[12, 6, 3, 1]>> to memref<?x?x?x3xi16, strided<[12, 6, 3, 1]>>
    %subview_0 = memref.subview %arg1[0, 0, 1, 0] [%arg6, %c2, %arg5, %arg4] [1, 1, 1, 1] : memref<1x2x3x3xi16> to memref<?x?x?x?xi16, strided<[18, 9, 3, 1], offset: 3>>
    %subview_1 = memref.subview %arg2[0, 0, 1] [2, %arg6, %arg5] [1, 1, 1] : memref<2x1x3xi32> to memref<2x?x?xi32, strided<[3, 3, 1], offset: 1>>
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%cast, %subview_0 : memref<?x?x?x3xi16, strided<[12, 6, 3, 1]>>, memref<?x?x?x?xi16, strided<[18, 9, 3, 1], offset: 3>>) outs(%subview_1 : memref<2x?x?xi32, strided<[3, 3, 1], offset: 1>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_2: i16, %out: i32):
      linalg.yield %arg3 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 4, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
