// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4053381532
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?x?xi32>, %arg2: index, %arg3: index) -> tensor<?x?x?xi32> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%arg3, %c2, %c1] [2, 2, 1] [1, %arg2, 2] {regionfuzz.target} : tensor<2x2xi32> into tensor<?x?x?xi32>
    return %inserted_slice : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.insert_slice"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
