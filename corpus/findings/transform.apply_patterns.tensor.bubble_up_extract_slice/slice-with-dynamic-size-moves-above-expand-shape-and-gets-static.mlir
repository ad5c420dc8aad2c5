// regionfuzz-fault: version=1
// fault: A slice with a dynamic size moves above an `expand_shape`, and gets a static one.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3970741149
// id: "24807e87edc2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.bubble_up_extract_slice: BubbleUpExtractSliceThroughExpandShape"
// function: "mlir::tensor::getCollapsedExtractSliceInfo"
// source: "ReshapePatterns.cpp (MLIRTensorTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceThroughExpandShape"
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["tensor.expand_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xf32>) -> tensor<?x1xf32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %expanded = tensor.expand_shape %arg0 [[0, 1]] output_shape [2, 1] : tensor<2xf32> into tensor<2x1xf32>
    %extracted_slice = tensor.extract_slice %expanded[0, %c0] [%c2, 1] [1, 1] : tensor<2x1xf32> to tensor<?x1xf32>
    return %extracted_slice : tensor<?x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.bubble_up_extract_slice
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3148525889
// id: "0a158d0f764d"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.bubble_up_extract_slice: fold of 'tensor.expand_shape'"
// function: "mlir::tensor::ExpandShapeOp::fold"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tensor.expand_shape'"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["tensor.expand_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) -> tensor<?xi16> {
    %cst = arith.constant dense<0> : tensor<i16>
    %expanded = tensor.expand_shape %cst [] output_shape [1] : tensor<i16> into tensor<1xi16>
    %extracted_slice = tensor.extract_slice %expanded[0] [%arg0] [1] : tensor<1xi16> to tensor<?xi16>
    return %extracted_slice : tensor<?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.bubble_up_extract_slice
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2315198448
// id: "78cb3a97766f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.bubble_up_extract_slice: BubbleUpExtractSliceThroughExpandShape"
// function: "BubbleUpExtractSliceThroughExpandShape::matchAndRewrite"
// source: "ReshapePatterns.cpp (MLIRTensorTransforms)"
// firstDifference.before: "`%extracted_slice = tensor.extract_slice %expanded[0] [%arg1] [1] : tensor<1xi32> to tensor<?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expanded = tensor.expand_shape %arg0 [] output_shape [%arg1] : tensor<i32> into tensor<?xi32>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpExtractSliceThroughExpandShape"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["tensor.expand_shape","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<i32> {regionfuzz.value = dense<1> : tensor<i32>}, %arg1: index {regionfuzz.value = 0 : index}) -> tensor<?xi32> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i32> into tensor<1xi32>
    %extracted_slice = tensor.extract_slice %expanded[0] [%arg1] [1] : tensor<1xi32> to tensor<?xi32>
    return %extracted_slice : tensor<?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.bubble_up_extract_slice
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
