// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4160082473
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<3x3x2xi8> {regionfuzz.value = dense<[[[1, -122], [6, 127], [-127, 126]], [[4, 4], [96, 9], [-1, 9]], [[-128, 5], [5, 127], [-128, -103]]]> : tensor<3x3x2xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<[-128, 1]> : tensor<2xi8>}, %arg2: tensor<3x1x2xi8> {regionfuzz.value = dense<[[[122, 127]], [[-127, 7]], [[97, 12]]]> : tensor<3x1x2xi8>}) -> tensor<3x1x2xi8> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<2> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<3x3x2xi8>, tensor<2xi8>) outs(%arg2 : tensor<3x1x2xi8>) -> tensor<3x1x2xi8>
    return %0 : tensor<3x1x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min_unsigned"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
