// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4202909373
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x1x2x?xi32>, %arg1: tensor<2x2xi32>) -> tensor<1x1x2x?xi32> {
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1x1x2x?xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[0, %arg2, 0, 0] [1, 1, 2, 2] [1, 1, 1, 1] {regionfuzz.target} : tensor<2x2xi32> into tensor<1x1x2x?xi32>
      }
    }
    return %0 : tensor<1x1x2x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.parallel_insert_slice"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.insert_slice_to_copy %0 : (!transform.any_op) -> !transform.any_op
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
