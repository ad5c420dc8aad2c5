// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1015402962
// RUN: regionfuzz replay --no-baseline %s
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
