// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1321225637
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<5x6x2xi32>}, %arg1: tensor<?x?x2x2xi32> {regionfuzz.value = dense<0> : tensor<5x6x2x2xi32>}) -> tensor<?x?x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg0, %arg0 : tensor<?x?x2xi32>, tensor<?x?x2xi32>, tensor<?x?x2xi32>) outs(%arg1 : tensor<?x?x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.index_castui %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<?x?x2x2xi32>
    return %0 : tensor<?x?x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [2, 0, 0, 0] : (!transform.any_op) -> !transform.any_op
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
