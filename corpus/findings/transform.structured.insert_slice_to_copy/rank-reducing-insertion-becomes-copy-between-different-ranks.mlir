// regionfuzz-fault: version=1
// fault: A rank-reducing insertion becomes a copy between different ranks.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4053381532
// id: "e3753a3ab368"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.insert_slice_to_copy"
// function: "mlir::transform::InsertSliceToCopyOp::applyToOne"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.insert_slice_to_copy"
// signature.symptom: "expected operand #_ rank _ to match the result rank of indexing_map _"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?x?xi32>, %arg2: index, %arg3: index) -> tensor<?x?x?xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%arg3, %c2, %c1] [2, 2, 1] [1, %arg2, 2] {regionfuzz.target} : tensor<2x2xi32> into tensor<?x?x?xi32>
    return %inserted_slice : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.insert_slice_to_copy %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4202909373
// id: "9295def7bde6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.insert_slice_to_copy"
// function: "mlir::transform::InsertSliceToCopyOp::applyToOne"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.insert_slice_to_copy"
// signature.symptom: "expected operand #_ rank _ to match the result rank of indexing_map _"
// signature.context: ["scf.forall","tensor.parallel_insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2x?xi32>, %arg1: tensor<2x2xi32>) -> tensor<1x1x2x?xi32> {
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1x1x2x?xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[0, %arg2, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] {regionfuzz.target} : tensor<2x2xi32> into tensor<1x1x2x?xi32>
      }
    }
    return %0 : tensor<1x1x2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.parallel_insert_slice"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.insert_slice_to_copy %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3205767277
// id: "6afb9f2ebb94"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.insert_slice_to_copy"
// function: "mlir::transform::InsertSliceToCopyOp::applyToOne"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.insert_slice_to_copy"
// signature.symptom: "requires a permutation_map with input dims of the same rank as the source type"
// signature.context: ["scf.forall","tensor.parallel_insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2x2xf32>) -> tensor<1x1x2x2xf32> {
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf32>
    %0 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %cst) -> (tensor<1x1x2x2xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg2[%arg1, 0, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] {regionfuzz.target} : tensor<1x2x2xf32> into tensor<1x1x2x2xf32>
      }
    }
    return %0 : tensor<1x1x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.parallel_insert_slice"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.insert_slice_to_copy %0 : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3 = transform.structured.vectorize_children_and_apply_patterns %2 : (!transform.any_op) -> !transform.any_op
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
