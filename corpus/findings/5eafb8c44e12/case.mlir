// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3647297175
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x1x1x2x2xi32>, %arg1: i32, %arg2: tensor<?x2x2xi32>) -> tensor<?x1x?x2x2xi32> {
    %cast = tensor.cast %arg0 : tensor<1x1x1x2x2xi32> to tensor<?x1x?x2x2xi32>
    %pack = linalg.pack %arg2 padding_value(%arg1 : i32) outer_dims_perm = [1, 2, 0] inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %cast {regionfuzz.target} : tensor<?x2x2xi32> -> tensor<?x1x?x2x2xi32>
    return %pack : tensor<?x1x?x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %1 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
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
