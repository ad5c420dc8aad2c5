// regionfuzz-fault: version=1
// fault: A read that broadcasts one element along its only dimension loses its mask.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=43677925
// id: "3dafd1071a0a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.transfer_to_scf: lowering_1_d::TransferOp1dConversion<mlir::vector::TransferReadOp>"
// function: "lowering_1_d::TransferOp1dConversion<mlir::vector::TransferReadOp>::matchAndRewrite"
// source: "VectorToSCF.cpp (MLIRVectorToSCF)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0, %c0], %arg2, %arg1 {in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (0)>} : memref<2x2xi32>, vector<2xi32>`"
// firstDifference.expected: "3 in element 0"
// firstDifference.after: "`%1 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %0) -> (vector<2xi32>) {...}`"
// firstDifference.actual: "0 in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "lowering_1_d::TransferOp1dConversion"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
#map = affine_map<(d0, d1) -> (0)>
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<1xi1> {regionfuzz.value = dense<false> : tensor<1xi1>}, %arg2: i32 {regionfuzz.value = 3 : i32}) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg2, %arg1 {in_bounds = [true], permutation_map = #map} : memref<2x2xi32>, vector<2xi32>
    return %0 : vector<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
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
