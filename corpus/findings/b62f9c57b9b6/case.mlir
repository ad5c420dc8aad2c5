// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3547678300
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2xf64>, %arg1: f64) -> tensor<2x2x2xf64> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]], [[[[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]], [[[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]]]]> : tensor<2x2x2x2x2xf64>
    %0:2 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg0, %arg4 = %cst) -> (tensor<2x2x2xf64>, tensor<2x2x2x2x2xf64>) {
      %padded = tensor.pad %arg3 low[0, 0, 0] high[2, 0, 2] {
      ^bb0(%arg5: index, %arg6: index, %arg7: index):
        tensor.yield %arg1 : f64
      } {regionfuzz.target} : tensor<2x2x2xf64> to tensor<4x2x4xf64>
      %expanded = tensor.expand_shape %padded [[0, 1], [2], [3, 4]] output_shape [2, 2, 2, 2, 2] : tensor<4x2x4xf64> into tensor<2x2x2x2x2xf64>
      scf.yield %arg3, %expanded : tensor<2x2x2xf64>, tensor<2x2x2x2x2xf64>
    }
    return %0#0 : tensor<2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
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
