// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2388296853
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<4x2xi32> {regionfuzz.value = dense<0> : tensor<4x2xi32>}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<[[1, 2], [3, 4], [5, 6], [7, 8]]> : tensor<4x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg4: index {regionfuzz.value = 4 : index}) -> tensor<?x?xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg4, %arg2] [1, 1] : tensor<4x2xi32> to tensor<?x?xi32>
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%extracted_slice, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return %0 : tensor<?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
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
