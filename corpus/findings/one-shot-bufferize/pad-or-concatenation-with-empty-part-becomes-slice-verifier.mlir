// regionfuzz-fault: version=1
// fault: A pad or concatenation with an empty part becomes a slice that the verifier takes for out of bounds.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-linalg seed=2584873167
// id: "21b8abc834ab"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-linalg"
// pass: "convert-tensor-to-linalg"
// pipeline: "builtin.module(convert-tensor-to-linalg)"
// function: "ConvertTensorToLinalgPass::runOnOperation"
// source: "TensorToLinalgPass.cpp (MLIRTensorToLinalg)"
// ops: 5
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-linalg"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x0x4xi8>) -> tensor<6x2x4xi8> {
    %c12_i8 = arith.constant 12 : i8
    %padded = tensor.pad %arg0 low[1, 2, 0] high[1, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %c12_i8 : i8
    } : tensor<4x0x4xi8> to tensor<6x2x4xi8>
    return %padded : tensor<6x2x4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-linalg seed=387817785
// id: "5c40006834da"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-linalg"
// pass: "convert-tensor-to-linalg"
// pipeline: "builtin.module(convert-tensor-to-linalg)"
// function: "ConvertTensorToLinalgPass::runOnOperation"
// source: "TensorToLinalgPass.cpp (MLIRTensorToLinalg)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-linalg"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<10x?xi32>, %arg1: index) {
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %padded = tensor.pad %arg0 low[%c6, %arg1] high[3, %arg1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c1_i32 : i32
    } : tensor<10x?xi32> to tensor<13x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1125776406
// id: "e5aa3d167a49"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::ConcatOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 4
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.concat"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<2xi32>) {
    %cst = arith.constant dense<> : tensor<0xi32>
    %concat = tensor.concat dim(0) %arg0, %cst : (tensor<2xi32>, tensor<0xi32>) -> tensor<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=456370105
// id: "5f900ee59b02"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 4
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: tensor<3x0xf64>) -> tensor<6x3xf64> {
    %padded = tensor.pad %arg1 low[0, 3] high[3, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : f64
    } : tensor<3x0xf64> to tensor<6x3xf64>
    return %padded : tensor<6x3xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3344968358
// id: "4608e79f9b70"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "SparseTensorCodegenPass::runOnOperation"
// source: "SparseTensorPasses.cpp (MLIRSparseTensorTransforms)"
// ops: 4
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.concat"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2xf32>) -> tensor<1x2xf32> {
    %cst = arith.constant dense<> : tensor<1x0xf32>
    %concat = tensor.concat dim(1) %arg0, %cst : (tensor<1x2xf32>, tensor<1x0xf32>) -> tensor<1x2xf32>
    return %concat : tensor<1x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1069719545
// id: "e0f143f9c8d9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pad: mlir::linalg::DecomposePadOpPattern"
// function: "mlir::linalg::DecomposePadOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposePadOpPattern"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?xi16>, %arg1: index) -> tensor<?xi16> {
    %c-1 = arith.constant -1 : index
    %c1_i16 = arith.constant 1 : i16
    %padded = tensor.pad %arg0 low[%c-1] high[%arg1] {
    ^bb0(%arg2: index):
      tensor.yield %c1_i16 : i16
    } : tensor<?xi16> to tensor<?xi16>
    return %padded : tensor<?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4244493287
// id: "9bc917ecc5ad"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.decompose_pad: mlir::linalg::DecomposePadOpPattern"
// function: "mlir::linalg::DecomposePadOpPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::DecomposePadOpPattern"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?xi32>, %arg1: index) -> tensor<2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %padded = tensor.pad %arg0 low[2] high[%arg1] {
    ^bb0(%arg2: index):
      tensor.yield %c1_i32 : i32
    } : tensor<?xi32> to tensor<2xi32>
    return %padded : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pad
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1863868802
// id: "329054f805c7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::ConcatOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 8
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.concat"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<0x2x1xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<1x2x1xf32> {
    %concat = tensor.concat dim(0) %arg1, %arg0 : (tensor<1x2x1xf32>, tensor<0x2x1xf32>) -> tensor<1x2x1xf32>
    return %concat : tensor<1x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2584873167
// id: "7a4d99040a86"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// function: "createAllocationForTensor"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x0x4xi8>) -> tensor<6x2x4xi8> {
    %c12_i8 = arith.constant 12 : i8
    %padded = tensor.pad %arg0 low[1, 2, 0] high[1, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %c12_i8 : i8
    } {regionfuzz.target} : tensor<4x0x4xi8> to tensor<6x2x4xi8>
    return %padded : tensor<6x2x4xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca"} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1887268027
// id: "db005879e413"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style"
// function: "mlir::linalg::rewriteInDestinationPassingStyle"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// ops: 9
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<0xi32>, %arg1: i32) -> tensor<0xi32> {
    %padded = tensor.pad %arg0 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : i32
    } {regionfuzz.target} : tensor<0xi32> to tensor<0xi32>
    return %padded : tensor<0xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3037224489
// id: "a4169406eaa3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.decompose_concat: DecomposeTensorConcatOp"
// function: "DecomposeTensorConcatOp::matchAndRewrite"
// source: "ConcatOpPatterns.cpp (MLIRTensorTransforms)"
// ops: 9
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeTensorConcatOp"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.concat"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<0x1xf64>, %arg1: tensor<0x3xf64>, %arg2: tensor<?x4xf64>) -> tensor<0x8xf64> {
    %concat = tensor.concat dim(1) %arg1, %arg0, %arg2 : (tensor<0x3xf64>, tensor<0x1xf64>, tensor<?x4xf64>) -> tensor<0x8xf64>
    return %concat : tensor<0x8xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.decompose_concat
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
