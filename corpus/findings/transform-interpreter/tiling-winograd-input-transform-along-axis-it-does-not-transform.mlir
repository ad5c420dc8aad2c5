// regionfuzz-fault: version=1
// fault: Tiling a Winograd input transform along an axis that it does not transform always slices one row, whatever the tile size.
// regressions: structured/winograd-tiling-slices-one-row

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "58b6b94b2e8d"
// aliases: ["7744ed652831"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.symptom: "the output shape is not expected"
// signature.context: ["linalg.winograd_input_transform"]
// signature.exact: true
module {
  func.func @f(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<1x4x4x1x1x1xf32>) {
    %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%arg0 : tensor<1x4x4x1xf32>) outs(%arg1 : tensor<1x4x4x1x1x1xf32>) -> tensor<1x4x4x1x1x1xf32>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.winograd_input_transform"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
