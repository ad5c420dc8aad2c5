// regionfuzz-fault: version=1
// fault: A pad with an empty result is filled by an op that has no result.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2297932794
// id: "8a24830bd122"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// function: "createAllocationForTensor"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// ops: 11
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "expected the number of tensor results _ to be equal to the number of output tensors _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<0x2xi32>, %arg2: index, %arg3: index, %arg4: i32) {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[%c0, %arg3] high[1, %arg2] {
    ^bb0(%arg5: index, %arg6: index):
      %0 = arith.xori %arg4, %arg0 : i32
      tensor.yield %0 : i32
    } {regionfuzz.target} : tensor<0x2xi32> to tensor<1x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
