// regionfuzz-fault: version=1
// fault: A fused pack or unpack gets tiles that do not match its operands.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3627975431
// id: "c7b082d6fc26"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.pack","linalg.unpack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<9x?xi32>, %arg2: i32, %arg3: tensor<?xi32>, %arg4: tensor<?x?xi32>, %arg5: tensor<3x?x?xi32>, %arg6: tensor<?x1x3x?xi32>, %arg7: tensor<9x1xi32>) -> tensor<?xi32> {
    %c1 = arith.constant 1 : index
    %pack = linalg.pack %arg7 inner_dims_pos = [0, 1] inner_tiles = [3, %c1] into %arg6 : tensor<9x1xi32> -> tensor<?x1x3x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : tensor<3x?x?xi32>) outs(%pack : tensor<?x1x3x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x1x3x?xi32>
    %unpack = linalg.unpack %0 inner_dims_pos = [0, 1] inner_tiles = [3, %c1] into %arg1 : tensor<?x1x3x?xi32> -> tensor<9x?xi32>
    %cst = arith.constant dense<0> : tensor<9x2xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map2, #map2, #map3], iterator_types = ["parallel", "parallel"]} ins(%unpack, %cst, %arg4 : tensor<9x?xi32>, tensor<9x2xi32>, tensor<?x?xi32>) outs(%arg3 : tensor<?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg0 : i32
    } -> tensor<?xi32>
    return %1 : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1091288529
// id: "f7ec54e1b359"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
// signature.context: ["a structured op","linalg.unpack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?xi8>, %arg1: tensor<?xi8>, %arg2: tensor<2x?xi8>) -> tensor<?xi8> {
    %c6 = arith.constant 6 : index
    %transposed = linalg.transpose ins(%arg0 : tensor<2x?xi8>) outs(%arg2 : tensor<2x?xi8>) permutation = [0, 1]
    %unpack = linalg.unpack %transposed inner_dims_pos = [0] inner_tiles = [%c6] into %arg1 {regionfuzz.target} : tensor<2x?xi8> -> tensor<?xi8>
    return %unpack : tensor<?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=341423408
// id: "3fee831def4b"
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
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.unpack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>, %arg1: f32, %arg2: tensor<?x?x?xf32>, %arg3: tensor<?x?xf32>, %arg4: tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<?x?x?xf32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : tensor<2x2x2xf32>, tensor<?x?xf32>) outs(%arg2 : tensor<?x?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<?x?x?xf32>
    %c2 = arith.constant 2 : index
    %unpack = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%c2] into %arg4 {regionfuzz.target} : tensor<?x?x?xf32> -> tensor<?x?xf32>
    return %unpack, %0 : tensor<?x?xf32>, tensor<?x?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [3, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2097306959
// id: "8d0f71e0698b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
// signature.context: ["a structured op","linalg.unpack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2xi32>, %arg1: tensor<?xi32>, %arg2: tensor<2x?xi32>) -> tensor<?xi32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<?x2xi32>) outs(%arg2 : tensor<2x?xi32>) permutation = [1, 0]
    %c4 = arith.constant 4 : index
    %unpack = linalg.unpack %transposed inner_dims_pos = [0] inner_tiles = [%c4] into %arg1 {regionfuzz.target} : tensor<2x?xi32> -> tensor<?xi32>
    return %unpack : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2724980695
// id: "3ff6784263ed"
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
// signature.symptom: "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
// signature.context: ["a structured op","linalg.unpack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: tensor<?x?xi32>, %arg2: tensor<?x?xi32>, %arg3: tensor<?x2xi32>) -> tensor<?xi32> {
    %c2 = arith.constant 2 : index
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3 : tensor<?x2xi32>) outs(%arg2, %arg1 : tensor<?x?xi32>, tensor<?x?xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32, %out_0: i32):
      linalg.yield %in, %in : i32, i32
    } -> (tensor<?x?xi32>, tensor<?x?xi32>)
    %unpack = linalg.unpack %0#1 inner_dims_pos = [0] inner_tiles = [%c2] into %arg0 {regionfuzz.target2} : tensor<?x?xi32> -> tensor<?xi32>
    return %unpack : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%loops) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
