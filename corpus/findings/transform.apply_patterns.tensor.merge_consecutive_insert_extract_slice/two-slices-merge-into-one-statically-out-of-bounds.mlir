// regionfuzz-fault: version=1
// fault: Two slices merge into one that is statically out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=844555358
// id: "b62f04c0c25c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice: MergeConsecutiveExtractSlice"
// function: "mlir::affine::mergeOffsetsSizesAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MergeConsecutiveExtractSlice"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>) -> tensor<1x1x2xi32> {
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c3] [1, 1, 3] [1, 2, 1] : tensor<1x1x2xi32> to tensor<1x1x3xi32>
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, %c-1, 1] [1, 1, 2] [2, 1, 1] : tensor<1x1x3xi32> to tensor<1x1x2xi32>
    return %extracted_slice_0 : tensor<1x1x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2635909462
// id: "01e29c54289c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice: MergeConsecutiveExtractSlice"
// function: "mlir::affine::mergeOffsetsSizesAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MergeConsecutiveExtractSlice"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2xi8>) -> tensor<1xi8> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c1] [1, 1] [1, 1] : tensor<1x2xi8> to tensor<1xi8>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c1] [1] [1] : tensor<1xi8> to tensor<1xi8>
    return %extracted_slice_0 : tensor<1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3758215564
// id: "53260c82f20c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice: MergeConsecutiveExtractSlice"
// function: "mlir::affine::mergeOffsetsSizesAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MergeConsecutiveExtractSlice"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<5x2xi32>) -> tensor<2x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0] [2, %c2] [2, 1] : tensor<5x2xi32> to tensor<2x?xi32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, %c1] [2, 2] [1, 1] : tensor<2x?xi32> to tensor<2x2xi32>
    return %extracted_slice_0 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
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
