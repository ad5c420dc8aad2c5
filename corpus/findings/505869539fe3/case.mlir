// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3308817036
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[4, 128], [-1135757388, -1006894219]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<[[-2147483647, -422151036], [1847219565, 0]]> : tensor<2x2xi32>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 0x4170000010000000], [1.750000e+00, 5.500000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0<rhs> : (!transform.any_op) -> !transform.any_op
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
