// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1232253618
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x1x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf32>}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>}) -> tensor<?x?xf32> {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg1 {regionfuzz.target} : tensor<1x1x2xf32> -> tensor<?x?xf32>
    return %unpack : tensor<?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"linalg.unpack">
      %empty_op, %transpose_op, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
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
