// regionfuzz-fault: version=1
// fault: Hoisting the pad of a slice with a dynamic size crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2163116088
// id: "3cdcb454014f"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_pad: mlir::getValueOrCreateConstantIndexOp"
// function: "mlir::getValueOrCreateConstantIndexOp"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 14
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.hoist_pad"
// signature.code: "mlir::getValueOrCreateConstantIndexOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: tensor<2x?xi32>, %arg2: tensor<2x2xi32>, %arg3: index) {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg2[%c0, %arg3] [2, %arg0] [1, 2] : tensor<2x2xi32> to tensor<2x?xi32>
    %transposed = linalg.transpose ins(%extracted_slice : tensor<2x?xi32>) outs(%arg1 : tensor<2x?xi32>) permutation = [0, 1]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %padded, %pad, %copy = transform.structured.pad %tiled_linalg_op {nofold_flags = [1, 1], padding_dimensions = [1], padding_values = [0 : i32, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %1 = transform.get_producer_of_operand %padded[0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.hoist_pad %1 by 1 loops : (!transform.any_op) -> !transform.any_op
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
