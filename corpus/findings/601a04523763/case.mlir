// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3509363987
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1xi64> {regionfuzz.value = dense<6> : tensor<1xi64>}, %arg1: i64 {regionfuzz.value = 1 : i64}, %arg2: tensor<?xi64> {regionfuzz.value = dense<4> : tensor<1xi64>}) -> tensor<1xi64> {
    %cst = arith.constant dense<8> : tensor<1xi64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg2, %arg0 : tensor<?xi64>, tensor<1xi64>) outs(%cst : tensor<1xi64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i64, %in_0: i64, %out: i64):
      linalg.yield %arg1 : i64
    } -> tensor<1xi64>
    return %0 : tensor<1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "linalg.copy", padding_dimensions = [1], padding_values = [0, 0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
