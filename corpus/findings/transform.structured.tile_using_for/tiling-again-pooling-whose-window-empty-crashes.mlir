// regionfuzz-fault: version=1
// fault: Tiling again a pooling whose window is empty crashes.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2399056513
// id: "a2c2c84520e0"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_using_for: mlir::linalg::computeTileSizes"
// function: "mlir::linalg::computeTileSizes"
// source: "Utils.cpp (MLIRLinalgUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_using_for"
// signature.code: "mlir::linalg::computeTileSizes"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<3x1xf64>, %arg1: f64, %arg2: memref<?x?x2x?xf64, strided<[32, 8, 4, 1], offset: 2>>, %arg3: memref<?x?x?x?xf64, strided<[128, 16, 4, 1]>>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[2, 0] [%c1, %c0] [1, 1] : memref<3x1xf64> to memref<?x?xf64, strided<[1, 1], offset: 2>>
    linalg.pooling_nhwc_sum {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<2> : tensor<2xi64>} ins(%arg3, %subview : memref<?x?x?x?xf64, strided<[128, 16, 4, 1]>>, memref<?x?xf64, strided<[1, 1], offset: 2>>) outs(%arg2 : memref<?x?x2x?xf64, strided<[32, 8, 4, 1], offset: 2>>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nhwc_sum"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0, 2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %tiled_linalg_op, %loops:6 = transform.structured.tile_using_for %tiled_op tile_sizes [3, 1, 4, 4, 1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {use_original_subview_size} : (!transform.any_op) -> !transform.any_op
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
