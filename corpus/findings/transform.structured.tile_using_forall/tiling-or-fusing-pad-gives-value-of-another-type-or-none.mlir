// regionfuzz-fault: version=1
// fault: Tiling or fusing a pad gives a value of another type, or none.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=730273047
// id: "9bc42cff3479"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<2xi8>) -> tensor<?xi8> {
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg1 low[1] high[%c3] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i8
    } {regionfuzz.target} : tensor<2xi8> to tensor<?xi8>
    return %padded : tensor<?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3662175070
// id: "a634fa3fbc3b"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "an operand is null"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, 5)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x6xi32>, %arg2: tensor<2xi32>, %arg3: tensor<4xi32>, %arg4: i32) -> tensor<8xi32> {
    %padded = tensor.pad %arg3 low[1] high[1] {
    ^bb0(%arg5: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target2} : tensor<4xi32> to tensor<6xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%padded, %arg1 : tensor<6xi32>, tensor<2x6xi32>) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<2xi32>
    %padded_0 = tensor.pad %padded low[0] high[2] {
    ^bb0(%arg5: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<6xi32> to tensor<8xi32>
    return %padded_0 : tensor<8xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1552750920
// id: "3c0d3fcd0d39"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x1x2xi32>, %arg1: i32, %arg2: index) -> tensor<?x?x2xi32> {
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg0 nofold low[%arg2, 0, 0] high[0, %c3, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg1 : i32
    } {regionfuzz.target} : tensor<?x1x2xi32> to tensor<?x?x2xi32>
    return %padded : tensor<?x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1688432441
// id: "2fd5538052bd"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "an operand is null"
// signature.context: ["linalg.unpack","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x8xi32>, %arg1: i32, %arg2: tensor<8xi32>) -> tensor<8xi32> {
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [8] into %arg2 {regionfuzz.target2} : tensor<1x8xi32> -> tensor<8xi32>
    %padded = tensor.pad %unpack low[0] high[3] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i32
    } {regionfuzz.target} : tensor<8xi32> to tensor<11xi32>
    return %unpack : tensor<8xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1883095168
// id: "7ab5707679d5"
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
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f16, %arg1: tensor<2x2xf16>, %arg2: index) -> tensor<?x?xf16> {
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg1 low[%arg2, 0] high[1, %c3] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f16
    } {regionfuzz.target} : tensor<2x2xf16> to tensor<?x?xf16>
    return %padded : tensor<?x?xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2055238768
// id: "813a24281748"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: i8, %arg2: index) -> tensor<5x2x?x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, %c0, %arg2] high[3, 0, %c0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg1 : i8
    } {regionfuzz.target} : tensor<2x2x2x2xi8> to tensor<5x2x?x?xi8>
    return %padded : tensor<5x2x?x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2253102121
// id: "3b7fcbedfa5c"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op: mlir::transform::FuseIntoContainingOp::apply"
// function: "mlir::transform::FuseIntoContainingOp::apply"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::transform::FuseIntoContainingOp::apply"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: f32, %arg2: tensor<?xf32>, %arg3: tensor<?xf32>) -> tensor<2xf32> {
    %0 = linalg.vecmat {regionfuzz.target2} ins(%arg3, %arg0 : tensor<?xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<?xf32>) -> tensor<?xf32>
    %padded = tensor.pad %0 low[0] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %arg1 : f32
    } {regionfuzz.target} : tensor<?xf32> to tensor<2xf32>
    return %padded : tensor<2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.vecmat"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=420056106
// id: "41adb14aa3f1"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "an operand is null"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: tensor<32xf64>) -> tensor<33xf64> {
    %cst = arith.constant 3.000000e+00 : f64
    %padded = tensor.pad %arg1 low[0] high[1] {
    ^bb0(%arg2: index):
      tensor.yield %cst : f64
    } {regionfuzz.target2} : tensor<32xf64> to tensor<33xf64>
    %padded_0 = tensor.pad %padded nofold low[1] high[3] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : f64
    } {regionfuzz.target} : tensor<33xf64> to tensor<37xf64>
    return %padded : tensor<33xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3555571957
// id: "86658419b3e2"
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
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x?x?xf64>) -> tensor<?x?x?xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0x4170000010000000 : f64
    %padded = tensor.pad %arg0 low[%c0, %c0, 0] high[3, 0, %c0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f64
    } {regionfuzz.target} : tensor<1x?x?xf64> to tensor<?x?x?xf64>
    return %padded : tensor<?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=981630726
// id: "de0172307682"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["tensor.insert_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4x4xi16>, %arg1: index, %arg2: tensor<1x1x2xi16>, %arg3: index) -> tensor<2x4x4xi16> {
    %c0 = arith.constant 0 : index
    %c0_i16 = arith.constant 0 : i16
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg2 low[0, 0, 0] high[0, 0, %c0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %c0_i16 : i16
    } {regionfuzz.target} : tensor<1x1x2xi16> to tensor<1x1x?xi16>
    %inserted_slice = tensor.insert_slice %padded into %arg0[%arg1, 2, %c1] [1, 1, %arg3] [1, 1, 1] : tensor<1x1x?xi16> into tensor<2x4x4xi16>
    return %inserted_slice : tensor<2x4x4xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3694153423
// id: "ef3338b77ee0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.cast","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x2xi32>) -> tensor<6x?xi32> {
    %c8_i32 = arith.constant 8 : i32
    %cast = tensor.cast %arg0 : tensor<4x2xi32> to tensor<4x?xi32>
    %padded = tensor.pad %cast low[1, 1] high[1, 1] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c8_i32 : i32
    } {regionfuzz.target} : tensor<4x?xi32> to tensor<6x?xi32>
    return %padded : tensor<6x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3627660464
// id: "c64ddad661a9"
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
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["tensor.collapse_shape","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<2x2xi8>) -> tensor<?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[0, %c0] high[0, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i8
    } {regionfuzz.target} : tensor<2x2xi8> to tensor<2x?xi8>
    %collapsed = tensor.collapse_shape %padded [[0, 1]] : tensor<2x?xi8> into tensor<?xi8>
    return %collapsed : tensor<?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=698495270
// id: "3943a0a2dd18"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["tensor.cast","tensor.expand_shape","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: index) {
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>
    %cast = tensor.cast %cst : tensor<2x2x2xf64> to tensor<?x2x2xf64>
    %padded = tensor.pad %cast low[%c1, 2, 0] high[1, 0, 0] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg0 : f64
    } {regionfuzz.target} : tensor<?x2x2xf64> to tensor<?x4x2xf64>
    %expanded = tensor.expand_shape %padded [[0], [1], [2, 3]] output_shape [%arg1, 4, 2, 1] : tensor<?x4x2xf64> into tensor<?x4x2x1xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2706365925
// id: "eaa217807e87"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x1x2xf32>, %arg1: tensor<2x1x1x2xf32>, %arg2: f32, %arg3: f32, %arg4: tensor<2x2x2x2xf32>, %arg5: tensor<?x?x2xf32>) -> (tensor<2x1x1x2xf32>, tensor<6x?x?x2xf32>) {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg5 : tensor<?x?x2xf32>) outs(%arg4 : tensor<2x2x2x2xf32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %arg3 : f32
    } -> tensor<2x2x2x2xf32>
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %padded = tensor.pad %0 nofold low[3, 0, 0, 0] high[1, %c0, %c0_0, 0] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index, %arg9: index):
      tensor.yield %cst : f32
    } {regionfuzz.target} : tensor<2x2x2x2xf32> to tensor<6x?x?x2xf32>
    %1 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%0, %arg0 : tensor<2x2x2x2xf32>, tensor<2x1x2xf32>) outs(%arg1 : tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32>
    return %1, %padded : tensor<2x1x1x2xf32>, tensor<6x?x?x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4153581280
// id: "08c01ab36923"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<?x2x2xi32>, %arg2: i32, %arg3: index, %arg4: index, %arg5: index) -> tensor<?x?x?xi32> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[%arg4, 1, %c0] high[%arg3, %arg5, 2] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<?x2x2xi32> to tensor<?x?x?xi32>
    %padded_0 = tensor.pad %padded low[0, 0, 0] high[0, %arg4, 0] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg2 : i32
    } : tensor<?x?x?xi32> to tensor<?x?x?xi32>
    return %padded_0 : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3071030124
// id: "fc5af0622cd0"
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
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?xi16>, %arg1: index, %arg2: index) -> tensor<?x?xi16> {
    %c0 = arith.constant 0 : index
    %c1_i16 = arith.constant 1 : i16
    %padded = tensor.pad %arg0 low[0, %arg2] high[%c0, %arg1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c1_i16 : i16
    } {regionfuzz.target} : tensor<2x?xi16> to tensor<?x?xi16>
    return %padded : tensor<?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3725606330
// id: "208b4ffb7ea7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: f32, %arg1: tensor<?x1xf32>, %arg2: index) {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[%arg2, %c0] high[0, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f32
    } {regionfuzz.target} : tensor<?x1xf32> to tensor<?x?xf32>
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%padded, %padded : tensor<?x?xf32>, tensor<?x?xf32>) outs(%padded : tensor<?x?xf32>) -> tensor<?x?xf32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1001756328
// id: "d6a11041fda3"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "an operand is null"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32, %arg1: tensor<32x?xi32>, %arg2: index) -> (tensor<?x?xi32>, tensor<35x1xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[0, %arg2] high[3, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target2} : tensor<32x?xi32> to tensor<35x1xi32>
    %padded_0 = tensor.pad %padded low[0, 0] high[%c0, %c1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<35x1xi32> to tensor<?x?xi32>
    return %padded_0, %padded : tensor<?x?xi32>, tensor<35x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3796450667
// id: "3888f1e69f79"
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
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c6_i32 = arith.constant 6 : i32
    %padded = tensor.pad %arg0 low[%arg1, 0] high[%c1, %c2] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c6_i32 : i32
    } {regionfuzz.target} : tensor<2x2xi32> to tensor<?x?xi32>
    call @observe(%padded) : (tensor<?x?xi32>) -> ()
    return
  }
  func.func private @observe(tensor<?x?xi32>)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2391304727
// id: "72e819557082"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16) {
    %cst = arith.constant dense<2> : tensor<5x2x1xi16>
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %cst low[0, 0, 0] high[1, %c2, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %arg0 : i16
    } {regionfuzz.target} : tensor<5x2x1xi16> to tensor<6x?x1xi16>
    call @observe_0(%padded) : (tensor<6x?x1xi16>) -> ()
    return
  }
  func.func private @observe_0(tensor<6x?x1xi16>)
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2089946216
// id: "d82db331df2f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32, %arg1: tensor<2x1xf32>, %arg2: index) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[%c2, %c0] high[3, 3] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f32
    } {regionfuzz.target} : tensor<2x1xf32> to tensor<?x?xf32>
    %padded_0 = tensor.pad %padded low[%arg2, 0] high[2, 2] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f32
    } : tensor<?x?xf32> to tensor<?x?xf32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=503684924
// id: "973a0d8f659c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_forall"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["tensor.collapse_shape","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[0, 0] high[0, %c0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<2x2xi32> to tensor<2x?xi32>
    %collapsed = tensor.collapse_shape %padded [[0, 1]] : tensor<2x?xi32> into tensor<?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// id: "3e94aac26926"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["affine.for","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<?x?xi8>, %arg2: tensor<?x2xi8>) -> tensor<?x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg2 low[0, 0] high[%c0, %c0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i8
    } {regionfuzz.target} : tensor<?x2xi8> to tensor<?x?xi8>
    %0 = affine.for %arg3 = 0 to 8 iter_args(%arg4 = %padded) -> (tensor<?x?xi8>) {
      affine.yield %arg1 : tensor<?x?xi8>
    }
    return %0 : tensor<?x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:2 = transform.test.fuse_and_yield %0 [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
