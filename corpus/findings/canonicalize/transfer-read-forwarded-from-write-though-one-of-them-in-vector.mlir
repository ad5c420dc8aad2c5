// regionfuzz-fault: version=1
// fault: A `transfer_read` is forwarded from a write, though one of them is in a `vector.mask`.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2095171234
// id: "ce45ef9f0433"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "fold of 'vector.transfer_read'"
// function: "mlir::vector::TransferReadOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%1 = vector.mask %arg2 { vector.transfer_read %0[%c0], %c1_i8 : tensor<2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "0 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_read'"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask","vector.transfer_read","vector.transfer_write"]
module {
  func.func @f0(%arg0: vector<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg2: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> vector<2xi8> {
    %c0 = arith.constant 0 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = vector.transfer_write %arg0, %arg1[%c0] : vector<2xi8>, tensor<2xi8>
    %1 = vector.mask %arg2 { vector.transfer_read %0[%c0], %c1_i8 : tensor<2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
    return %1 : vector<2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=936633511
// id: "b3fa7a6987fe"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "TransferReadAfterWriteToBroadcast"
// function: "TransferReadAfterWriteToBroadcast"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferReadAfterWriteToBroadcast"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x2xf64>, %arg1: vector<[2]xi1>, %arg2: vector<2xf64>) -> vector<[2]xf64> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg2, %arg0[%c0_0, %c0] {in_bounds = [true]} : vector<2xf64>, tensor<1x2xf64>
    %cst = arith.constant 1.000000e+00 : f64
    %1 = vector.mask %arg1 { vector.transfer_read %0[%c0, %c0], %cst {in_bounds = [true]} : tensor<1x2xf64>, vector<[2]xf64> } : vector<[2]xi1> -> vector<[2]xf64>
    return %1 : vector<[2]xf64>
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
