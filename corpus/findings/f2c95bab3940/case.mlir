// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4248424741
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}, %arg3: tensor<?xi16> {regionfuzz.value = dense<7> : tensor<1xi16>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?xi16>, tensor<?x?xi16>) outs(%arg0 : tensor<1x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<1x2xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
