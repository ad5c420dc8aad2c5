// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1108379885
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: tensor<?xi8> {regionfuzz.value = dense<1> : tensor<1xi8>}, %arg2: tensor<?x?xi8> {regionfuzz.value = dense<1> : tensor<1x1xi8>}, %arg3: tensor<?x?xi8> {regionfuzz.value = dense<1> : tensor<1x1xi8>}) -> tensor<?xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg3, %arg2 : tensor<?x?xi8>, tensor<?x?xi8>) outs(%arg1 : tensor<?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg0 : i8
    } -> tensor<?xi8>
    return %0 : tensor<?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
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
