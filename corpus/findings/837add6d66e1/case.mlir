// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4083535096
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 1)>
module {
  func.func @f0(%arg0: tensor<2xf16> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf16>}, %arg1: tensor<?x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}, %arg2: tensor<2x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}, %arg3: f16 {regionfuzz.value = 0.000000e+00 : f16}) -> tensor<2x2xf16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<?x2xf16>, tensor<2xf16>) outs(%arg2 : tensor<2x2xf16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f16, %in_0: f16, %out: f16):
      linalg.yield %arg3 : f16
    } -> tensor<2x2xf16>
    return %0 : tensor<2x2xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 0 : i64} : !transform.any_op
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
