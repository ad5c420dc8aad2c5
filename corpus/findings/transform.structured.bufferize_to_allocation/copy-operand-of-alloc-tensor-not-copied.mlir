// regionfuzz-fault: version=1
// fault: The `copy` operand of an `alloc_tensor` is not copied.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1015402962
// id: "307bd60d8289"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// function: "mlir::linalg::bufferizeToAllocation"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = bufferization.alloc_tensor() copy(%arg0) {regionfuzz.target} : tensor<1xi32>`"
// firstDifference.expected: "5"
// firstDifference.after: "`%0 = bufferization.to_tensor %alloc restrict writable : memref<1xi32> to tensor<1xi32>`"
// firstDifference.actual: "poison"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "the result computes something else"
// signature.context: ["bufferization.alloc_tensor"]
module {
  func.func @f0(%arg0: tensor<1xi32> {regionfuzz.value = dense<5> : tensor<1xi32>}) -> tensor<1xi32> {
    %0 = bufferization.alloc_tensor() copy(%arg0) {regionfuzz.target} : tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["bufferization.alloc_tensor"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
