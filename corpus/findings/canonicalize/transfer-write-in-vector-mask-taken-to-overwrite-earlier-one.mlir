// regionfuzz-fault: version=1
// fault: A `transfer_write` in a `vector.mask` is taken to overwrite an earlier one.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=322970934
// id: "542f5d5d80fc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: FoldWaw"
// function: "FoldWaw"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "argument 2 of 'func.func'"
// firstDifference.actual: "1 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldWaw"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","vector.mask","vector.transfer_write"]
module {
  func.func @f0(%arg0: vector<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<2x2xi1> {regionfuzz.value = dense<false> : tensor<2x2xi1>}, %arg2: tensor<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = vector.mask %arg1 { vector.transfer_write %arg0, %0[%c0, %c0] {in_bounds = [false, true]} : vector<2x2xi32>, tensor<2x2xi32> } : vector<2x2xi1> -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2824418969
// id: "3ff0cc53f204"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldWaw"
// function: "FoldWaw"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<2xi32>, tensor<2x2xi32>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "0 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldWaw"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask","vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg2: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<2xi32>, tensor<2x2xi32>
    %1 = vector.mask %arg2 { vector.transfer_write %arg1, %0[%c0, %c0] : vector<2xi32>, tensor<2x2xi32> } : vector<2xi1> -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
