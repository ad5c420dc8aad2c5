// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1410996921
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2xi32>}, %arg1: tensor<2x1x1x2xi32> {regionfuzz.value = dense<[[[[1, 2]]], [[[3, 4]]]]> : tensor<2x1x1x2xi32>}) -> tensor<1x2x2xi32> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [2, 1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg0 : tensor<2x1x1x2xi32> -> tensor<1x2x2xi32>
    return %unpack : tensor<1x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.decompose_pack_unpack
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
