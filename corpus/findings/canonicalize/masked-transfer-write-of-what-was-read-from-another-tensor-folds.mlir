// regionfuzz-fault: version=1
// fault: A masked `transfer_write` of what was read from another tensor folds to that tensor.
// upstream: 192966

// -----
// regionfuzz: version=1 subject=mlir/linalg-generalize-named-ops seed=2193408358
// id: "731681e0bcd4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-generalize-named-ops"
// pass: "linalg-generalize-named-ops"
// pipeline: "builtin.module(linalg-generalize-named-ops)"
// blame: "region simplification"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%2 = vector.transfer_write %1, %arg3[%c0_0], %arg4 : vector<1xi32>, tensor<1xi32>`"
// firstDifference.expected: "191507576"
// firstDifference.after: "`%0 = vector.transfer_write %arg1, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>`"
// firstDifference.actual: "1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_read","vector.transfer_write"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: vector<1xi32> {regionfuzz.value = dense<1> : tensor<1xi32>}, %arg2: tensor<1xi32> {regionfuzz.value = dense<8> : tensor<1xi32>}, %arg3: tensor<1xi32> {regionfuzz.value = dense<191507576> : tensor<1xi32>}, %arg4: vector<1xi1> {regionfuzz.value = dense<false> : tensor<1xi1>}) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    %cst = arith.constant dense<true> : vector<1xi1>
    %1 = vector.transfer_read %0[%c0], %arg0, %cst {in_bounds = [true]} : tensor<1xi32>, vector<1xi32>
    %c0_0 = arith.constant 0 : index
    %2 = vector.transfer_write %1, %arg3[%c0_0], %arg4 : vector<1xi32>, tensor<1xi32>
    return %2 : tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-generalize-named-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3315004663
// id: "f1b8c5b05cde"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "region simplification"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%2 = vector.transfer_write %1, %arg3[%c0], %arg4 : vector<2xi32>, tensor<2xi32>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>`"
// firstDifference.actual: "1 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_read","vector.transfer_write"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: i32 {regionfuzz.value = 4 : i32}, %arg3: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %1 = vector.transfer_read %0[%c0], %arg2 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %2 = vector.transfer_write %1, %arg3[%c0], %arg4 : vector<2xi32>, tensor<2xi32>
    return %2 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
