// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1673470396
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?x1xi16>, %arg1: tensor<1x1x2xi16>) -> tensor<1x1x2xi16> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<?x1xi16> -> tensor<1x1x2xi16>
    return %pack : tensor<1x1x2xi16>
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
