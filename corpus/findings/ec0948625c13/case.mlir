// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4010457980
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x1x2x2xi32>, %arg1: i32, %arg2: index) -> tensor<1x?x5x?xi32> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, %c0, 0, %arg2] high[0, 0, 3, 2] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg1 : i32
    } : tensor<1x1x2x2xi32> to tensor<1x?x5x?xi32>
    return %padded : tensor<1x?x5x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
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
