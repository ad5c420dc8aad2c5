// regionfuzz: version=1 subject=mlir/transform-interpreter seed=415422050
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<8x4xi8> {regionfuzz.value = dense<[[-127, 127, -122, 127], [2, -114, 127, 127], [-2, 86, 0, -12], [-127, -25, -122, -128], [127, 0, 0, 6], [127, -128, 0, 1], [127, -127, -55, -30], [-10, 64, 3, -128]]> : tensor<8x4xi8>}, %arg1: tensor<8x4xi8> {regionfuzz.value = dense<0> : tensor<8x4xi8>}) -> tensor<8x4xi8> {
    %0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<8x4xi8>) outs(%arg1 : tensor<8x4xi8>) -> tensor<8x4xi8>
    return %0 : tensor<8x4xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [4, 2] : (!transform.any_op) -> !transform.any_op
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
