// regionfuzz-fault: version=1
// fault: A read that broadcasts along a scalable dimension loads `[1]` there, which cannot be broadcast.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2578674038
// id: "ef9b4e0b30b7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_transfer: TransferReadToVectorLoadLowering"
// function: "TransferReadToVectorLoadLowering::matchAndRewriteMaskableOp"
// source: "LowerVectorTransfer.cpp (MLIRVectorTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TransferReadToVectorLoadLowering"
// signature.symptom: "dimension mismatch _"
// signature.conditions: ["another access"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (0, d1)>
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) -> vector<[2]x2xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, true], permutation_map = #map} : memref<2x2xi8>, vector<[2]x2xi8>
    return %0 : vector<[2]x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_transfer max_transfer_rank = 2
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
