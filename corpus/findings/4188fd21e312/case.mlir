// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2905646379
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<4x8xi32> {regionfuzz.value = dense<0> : tensor<4x8xi32>}, %arg1: tensor<8x4xi32> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32]]> : tensor<8x4xi32>}) -> tensor<4x8xi32> {
    %transposed = linalg.transpose ins(%arg1 : tensor<8x4xi32>) outs(%arg0 : tensor<4x8xi32>) permutation = [1, 0]  {regionfuzz.target}
    return %transposed : tensor<4x8xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
