// regionfuzz-fault: version=1
// fault: A store through an `expand_shape` leaves a subview whose type does not fit.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=914261288
// id: "21456e29b2b4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.fold_memref_alias_ops: StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfExpandShapeOpFolder"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["affine.store"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: i32, %arg1: vector<2x4xi32>, %arg2: memref<8xi32>, %arg3: memref<2x2xi32, strided<[6, 1], offset: 6>>) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg3[0, 0] [%c2, 1] [1, %c1] : memref<2x2xi32, strided<[6, 1], offset: 6>> to memref<?x1xi32, strided<[6, ?], offset: 6>>
    %subview_0 = memref.subview %subview[0, %c0] [1, 1] [1, 1] : memref<?x1xi32, strided<[6, ?], offset: 6>> to memref<1x1xi32, strided<[6, ?], offset: ?>>
    affine.store %arg0, %subview_0[0, 0] : memref<1x1xi32, strided<[6, ?], offset: ?>>
    %expand_shape = memref.expand_shape %arg2 [[0, 1]] output_shape [2, 4] : memref<8xi32> into memref<2x4xi32>
    vector.store %arg1, %expand_shape[%c0, %c0] : memref<2x4xi32>, vector<2x4xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.fold_memref_alias_ops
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
