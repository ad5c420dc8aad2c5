// regionfuzz: version=1 subject=mlir/transform-interpreter seed=778442392
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x3xi32>) -> tensor<1x3xi32> {
    %c0 = arith.constant 0 : index
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<2x2x2xi32> -> tensor<2x3xi32>
    %extracted_slice = tensor.extract_slice %unpack[0, %c0] [1, 3] [1, 1] : tensor<2x3xi32> to tensor<1x3xi32>
    return %extracted_slice : tensor<1x3xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
