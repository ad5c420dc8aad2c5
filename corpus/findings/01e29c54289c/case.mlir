// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2635909462
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x2xi8>) -> tensor<1xi8> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c1] [1, 1] [1, 1] : tensor<1x2xi8> to tensor<1xi8>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c1] [1] [1] : tensor<1xi8> to tensor<1xi8>
    return %extracted_slice_0 : tensor<1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice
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
