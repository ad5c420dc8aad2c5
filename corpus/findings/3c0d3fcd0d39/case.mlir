// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1552750920
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?x1x2xi32>, %arg1: i32, %arg2: index) -> tensor<?x?x2xi32> {
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg0 nofold low[%arg2, 0, 0] high[0, %c3, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg1 : i32
    } {regionfuzz.target} : tensor<?x1x2xi32> to tensor<?x?x2xi32>
    return %padded : tensor<?x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
