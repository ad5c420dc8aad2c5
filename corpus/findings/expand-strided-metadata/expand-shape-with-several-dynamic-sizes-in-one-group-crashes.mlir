// regionfuzz-fault: version=1
// fault: An `expand_shape` with several dynamic sizes in one group crashes the pass.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3950238875
// id: "31524564c52e"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.expand_strided_metadata: ExtractStridedMetadataOpExpandShapeFolder"
// function: "mlir::getValueOrCreateConstantIndexOp"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtractStridedMetadataOpExpandShapeFolder: mlir::getValueOrCreateConstantIndexOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<?xi32>, %arg1: index) -> memref<2x2xi32, strided<[?, ?]>> {
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1, 2]] output_shape [%c2, %arg1, %c2_0] : memref<?xi32> into memref<?x?x?xi32>
    %c1 = arith.constant 1 : index
    %subview = memref.subview %expand_shape[0, 0, 0] [2, 1, 2] [%c1, 1, %arg1] : memref<?x?x?xi32> to memref<2x2xi32, strided<[?, ?]>>
    return %subview : memref<2x2xi32, strided<[?, ?]>>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.expand_strided_metadata
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2033584711
// id: "9f8090daa86f"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.expand_strided_metadata: ExtractStridedMetadataOpExpandShapeFolder"
// function: "mlir::getValueOrCreateConstantIndexOp"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtractStridedMetadataOpExpandShapeFolder: mlir::getValueOrCreateConstantIndexOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<?xi32>, %arg1: index, %arg2: index, %arg3: index) -> memref<2xi32, strided<[2], offset: ?>> {
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [%c1, %arg2] : memref<?xi32> into memref<?x?xi32>
    %subview = memref.subview %expand_shape[%arg1, %arg3] [1, 2] [1, 2] : memref<?x?xi32> to memref<2xi32, strided<[2], offset: ?>>
    return %subview : memref<2xi32, strided<[2], offset: ?>>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.expand_strided_metadata
      } : !transform.any_op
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
