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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1634435793
// id: "a5ce030641ca"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.bubble_up_extract_slice"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.tensor.bubble_up_extract_slice"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["scf.if","tensor.expand_shape","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: i1, %arg2: index) {
    %cst = arith.constant dense<3> : tensor<i32>
    scf.if %arg1 {
    } else {
      %expanded = tensor.expand_shape %cst [] output_shape [1] : tensor<i32> into tensor<1xi32>
      %extracted_slice = tensor.extract_slice %expanded[0] [%arg2] [1] : tensor<1xi32> to tensor<?xi32>
      func.call @observe(%extracted_slice) : (tensor<?xi32>) -> ()
    }
    return
  }
  func.func private @observe(tensor<?xi32>)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3789029163
// id: "ce5793f61928"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "generic form does not parse back: elements literal type must have static shape"
// signature.context: ["a structured op","tensor.expand_shape"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<2x1xi8>, %arg1: tensor<2x1xi32>, %arg2: i32) -> tensor<i32> {
    %cst = arith.constant dense<-1> : tensor<i8>
    %expanded = tensor.expand_shape %cst [] output_shape [1] : tensor<i8> into tensor<1xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%expanded, %arg0 : tensor<1xi8>, tensor<2x1xi8>) outs(%arg1 : tensor<2x1xi32>) {
    ^bb0(%in: i8, %in_2: i8, %out: i32):
      linalg.yield %out : i32
    } -> tensor<2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x1xi32>
    %cst_1 = arith.constant dense<0> : tensor<i32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%0, %cst_0 : tensor<2x1xi32>, tensor<2x1xi32>) outs(%cst_1 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<i32>
    return %1 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 2] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
