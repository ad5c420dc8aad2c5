// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3956419295
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<3x7xi32> {regionfuzz.value = dense<0> : tensor<3x7xi32>}, %arg1: tensor<3x7xi32> {regionfuzz.value = dense<[[1307072725, 4, -2, 0, 1, 1, 0], [-1, 869070331, 4, 2, -2, 127, -2147483648], [0, -2147483647, 256, -2147483648, -1796886026, -918571964, 0]]> : tensor<3x7xi32>}, %arg2: tensor<3x7xi32> {regionfuzz.value = dense<0> : tensor<3x7xi32>}) -> tensor<3x7xi32> {
    %cst = arith.constant dense<false> : tensor<3x7xi1>
    %0 = linalg.select {regionfuzz.target} ins(%cst, %arg1, %arg0 : tensor<3x7xi1>, tensor<3x7xi32>, tensor<3x7xi32>) outs(%arg2 : tensor<3x7xi32>) -> tensor<3x7xi32>
    return %0 : tensor<3x7xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.select"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 3] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[3] : (!transform.any_op) -> !transform.any_op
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
