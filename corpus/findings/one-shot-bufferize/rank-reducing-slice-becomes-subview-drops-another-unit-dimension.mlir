// regionfuzz-fault: version=1
// fault: A rank-reducing slice becomes a subview that drops another unit dimension.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2270886075
// id: "362b648f9c5c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::insertTensorCopies"
// source: "TensorCopyInsertion.cpp (MLIRBufferizationTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0() -> tensor<1x1xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<2x1x1x1x1xf64>
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %cst[0, %c0_0, 0, %c0, %c0] [1, 1, 1, 1, 1] [1, 2, 2, 1, 1] : tensor<2x1x1x1x1xf64> to tensor<1x1xf64>
    return %extracted_slice : tensor<1x1xf64>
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3751237614
// id: "9a0fcbf4de9e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::GenerateOpInterface>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4x1x1xi32>, %arg1: tensor<1x1x1xi32>) -> tensor<2x4x1x1xi32> {
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[1, 2, 0, 0] [1, 1, 1, 1] [1, 1, 2, 1] : tensor<1x1x1xi32> into tensor<2x4x1x1xi32>
    return %inserted_slice : tensor<2x4x1x1xi32>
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=744451954
// id: "543d17957352"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["option bufferize-function-boundaries","option function-boundary-type-conversion=identity-layout-map","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2x1x1x1xi8>) {
    %idx0 = index.constant 0
    %extracted_slice = tensor.extract_slice %arg0[0, %idx0, 0, 0] [1, 1, 1, 1] [1, 2, 1, 1] : tensor<2x1x1x1xi8> to tensor<1x1xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=744451954
// id: "4e1824bbc0b6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "SparseTensorCodegenPass::runOnOperation"
// source: "SparseTensorPasses.cpp (MLIRSparseTensorTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2x1x1x1xi8>, %arg1: tensor<1x1xi8>) -> tensor<2x1x1x1xi8> {
    %idx0 = index.constant 0
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, %idx0, 0, 0] [1, 1, 1, 1] [1, 2, 1, 1] : tensor<1x1xi8> into tensor<2x1x1x1xi8>
    return %inserted_slice : tensor<2x1x1x1xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2718831654
// id: "4de1dd497ee4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::GenerateOpInterface>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1x1xi32>, %arg1: tensor<2x1x1xi32>) -> tensor<2x2x1x1xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[%c0, 0, 0, %c0_0] [2, 1, 1, 1] [1, 1, 2, 1] : tensor<2x1x1xi32> into tensor<2x2x1x1xi32>
    return %inserted_slice : tensor<2x2x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4160082473
// id: "52f941722e7b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2x1x1x1xi16>
    %extracted_slice = tensor.extract_slice %cst[1, 0, 0, %c0] [1, 1, 1, 1] [1, 1, 2, 1] : tensor<2x1x1x1xi16> to tensor<1x1x1xi16>
    return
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3521498618
// id: "15ff24727f84"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// function: "createAllocationForTensor"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x1xi32>, %arg1: index, %arg2: tensor<1x1xi32>) -> tensor<1x2x1xi32> {
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[0, 0, 0] [1, 1, 1] [1, %arg1, 2] {regionfuzz.target} : tensor<1x1xi32> into tensor<1x2x1xi32>
    return %inserted_slice : tensor<1x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=981521192
// id: "4c27224169ac"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%extracted_slice = tensor.extract_slice %cst[0, 0, 0, 0, 0] [%arg0, 2, 2, 1, %arg1] [1, 1, 1, 1, 1] : tensor<2x2x2x1x2xi32> to tensor<?x2x2x?xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = memref.cast %subview : memref<?x2x2x?xi32, strided<[8, 4, 2, 1]>> to memref<?x2x2x?xi32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["tensor.extract_slice"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}, %arg1: index {regionfuzz.value = 1 : index}) -> tensor<?x2x2x?xi32> {
    %cst = arith.constant dense<0> : tensor<2x2x2x1x2xi32>
    %extracted_slice = tensor.extract_slice %cst[0, 0, 0, 0, 0] [%arg0, 2, 2, 1, %arg1] [1, 1, 1, 1, 1] : tensor<2x2x2x1x2xi32> to tensor<?x2x2x?xi32>
    return %extracted_slice : tensor<?x2x2x?xi32>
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
