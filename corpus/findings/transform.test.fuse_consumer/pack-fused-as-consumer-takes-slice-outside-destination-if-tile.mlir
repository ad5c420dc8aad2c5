// regionfuzz-fault: version=1
// fault: A pack that is fused as a consumer takes a slice outside its destination, if the tile of the producer is smaller than its own.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1700568935
// id: "bd30e3f04020"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_consumer"
// function: "mlir::tensor::replaceInsertSlicesWithTiledConsumer"
// source: "SwapExtractSliceWithProducerPatterns.cpp (MLIRTensorTransforms)"
// firstDifference.before: "`%pack = linalg.pack %padded outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [17] into %arg2 {regionfuzz.target2} : tensor<3x17xi32> -> tensor<?x3x17`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice_5 = tensor.extract_slice %arg2[0, %arg3, 0] [%c3_3, 1, 17] [1, 1, 1] : tensor<?x3x17xi32> to tensor<?x1x17xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_consumer"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.pack","tensor.pad"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 2 : i32}, %arg1: tensor<1x16xi32> {regionfuzz.value = dense<0> : tensor<1x16xi32>}, %arg2: tensor<?x3x17xi32> {regionfuzz.value = dense<0> : tensor<1x3x17xi32>}) -> tensor<?x3x17xi32> {
    %padded = tensor.pad %arg1 low[0, 0] high[2, 1] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<1x16xi32> to tensor<3x17xi32>
    %pack = linalg.pack %padded outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [17] into %arg2 {regionfuzz.target2} : tensor<3x17xi32> -> tensor<?x3x17xi32>
    return %pack : tensor<?x3x17xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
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
