// regionfuzz-fault: version=1
// fault: The slow path of a split transfer reads or writes the wrong elements.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2206616658
// id: "9673faf67dbe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "createFullPartialLinalgCopy"
// source: "VectorTransferSplitRewritePatterns.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`vector.transfer_write %arg1, %arg0[%c1, %c0] : vector<2x2xi32>, memref<2x2xi32>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`memref.copy %subview, %subview_0 : memref<?x?xi32, strided<[2, 1], offset: ?>> to memref<?x?xi32, strided<[2, 1]>>`"
// firstDifference.actual: "3 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c1, %c0] : vector<2x2xi32>, memref<2x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2953297592
// id: "9406dbd89449"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.split_transfer_full_partial: VectorTransferFullPartialRewriter"
// function: "createFullPartialLinalgCopy"
// source: "VectorTransferSplitRewritePatterns.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`vector.transfer_write %arg1, %arg0[%c1, %c0, %c0_0] {in_bounds = [false, true, true]} : vector<2x2x2xi32>, memref<?x?x2xi32, strided<[16, 4, 1]>>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`memref.copy %subview, %subview_2 : memref<?x?x?xi32, strided<[4, 2, 1], offset: ?>> to memref<?x?x?xi32, strided<[16, 4, 1]>>`"
// firstDifference.actual: "5 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorTransferFullPartialRewriter"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a dynamic size","another access"]
module {
  func.func @f0(%arg0: memref<?x?x2xi32, strided<[16, 4, 1]>> {regionfuzz.layout = strided<[16, 4, 1]>, regionfuzz.value = dense<0> : tensor<2x4x2xi32>}, %arg1: vector<2x2x2xi32> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c1, %c0, %c0_0] {in_bounds = [false, true, true]} : vector<2x2x2xi32>, memref<?x?x2xi32, strided<[16, 4, 1]>>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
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
