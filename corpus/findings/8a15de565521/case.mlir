// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3194793748
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf32>}, %arg1: tensor<?x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf32>}) -> tensor<?x?x?xf32> {
    %mapped = linalg.map ins(%arg0 : tensor<?x?x?xf32>) outs(%arg1 : tensor<?x?x?xf32>) {regionfuzz.target}
      (%in: f32, %init: f32) {
        linalg.yield %in : f32
      }
    return %mapped : tensor<?x?x?xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
