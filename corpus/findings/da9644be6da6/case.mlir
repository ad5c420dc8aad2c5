// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2486410531
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (2, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<10x2xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg1, %arg1, %arg2 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<?x2xi32>) outs(%arg0 : tensor<2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
