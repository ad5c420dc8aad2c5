// regionfuzz-fault: version=1
// fault: Tiling a dynamic pad by a number of threads makes a map that multiplies two dimensions, and does not parse.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=395933057
// id: "03987b636453"
// kind: "round-trip"
// property: "round-trip"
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
// signature.symptom: "generic form does not parse back: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic"
// signature.context: ["a nested region","tensor.pad"]
module {
  func.func @f0(%arg0: f64, %arg1: tensor<1x2x2xf64>, %arg2: tensor<?x?xf64>, %arg3: i1, %arg4: index) {
    scf.if %arg3 {
      %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<1x2x2xf64> -> tensor<?x?xf64>
      %padded = tensor.pad %unpack low[%arg4, 0] high[3, 0] {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %arg0 : f64
      } {regionfuzz.target} : tensor<?x?xf64> to tensor<?x?xf64>
    } else {
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1684739517
// id: "ff89d1be63eb"
// kind: "round-trip"
// property: "round-trip"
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
// signature.symptom: "generic form does not parse back: non-affine expression: at least one of the multiply operands has to be either a constant or symbolic"
// signature.context: ["tensor.pad"]
module {
  func.func @f0(%arg0: tensor<1x2xi8>, %arg1: index, %arg2: index) {
    %c-1_i8 = arith.constant -1 : i8
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%arg2, %arg1] high[0, %c0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c-1_i8 : i8
    } {regionfuzz.target} : tensor<1x2xi8> to tensor<?x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %tiled_op, %forall_op = transform.structured.tile_using_forall %tiled_linalg_op num_threads [3, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
