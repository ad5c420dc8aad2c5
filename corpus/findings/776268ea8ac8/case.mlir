// regionfuzz: version=1 subject=mlir/transform-interpreter seed=619600051
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: index {regionfuzz.value = 0 : index}, %arg1: memref<?xindex> {regionfuzz.value = dense<0> : tensor<5xindex>}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    scf.for %arg2 = %idx0 to %arg0 step %idx1 {
      %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%idx1, 2] : memref<?xindex> into memref<?x2xindex>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
