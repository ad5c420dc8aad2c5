// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3115094620
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x6x6xi8>, %arg1: tensor<3x1x6x2xi8>) -> tensor<1x6x6xi8> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [2, 0, 1] inner_dims_pos = [2] inner_tiles = [2] into %arg0 : tensor<3x1x6x2xi8> -> tensor<1x6x6xi8>
    return %unpack : tensor<1x6x6xi8>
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
