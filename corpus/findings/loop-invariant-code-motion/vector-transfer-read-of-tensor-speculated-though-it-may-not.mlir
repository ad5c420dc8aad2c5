// regionfuzz-fault: version=1
// fault: A `vector.transfer_read` of a tensor is speculated, though it may not be in bounds as it claims.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=905686741
// id: "51aaf3dc9c83"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.hoist_loop_invariant_subsets: speculation of 'vector.transfer_read'"
// function: "mlir::vector::TransferReadOp::getSpeculatability"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%1 = vector.transfer_read %arg3[%c0], %c1_i32 {in_bounds = [true]} : tensor<2xi32>, vector<[2]xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = vector.transfer_read %arg1[%c0], %c1_i32 {in_bounds = [true]} : tensor<2xi32>, vector<[2]xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'vector.transfer_read'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["scf.for","vector.transfer_read","vector.transfer_write"]
// signature.conditions: ["a scalable vector","an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: index {regionfuzz.value = -9223372036854775808 : index}, %arg1: tensor<2xi32> {regionfuzz.value = dense<[-9787163, -2147483647]> : tensor<2xi32>}) -> tensor<2xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (tensor<2xi32>) {
      %1 = vector.transfer_read %arg3[%c0], %c1_i32 {in_bounds = [true]} : tensor<2xi32>, vector<[2]xi32>
      %2 = vector.transfer_write %1, %arg3[%c0] {in_bounds = [true]} : vector<[2]xi32>, tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    } {regionfuzz.target}
    return %0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.hoist_loop_invariant_subsets %0 : !transform.any_op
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
