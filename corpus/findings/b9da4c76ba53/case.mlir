// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4022506986
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1 + 3)>
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 7.500000e-01 : f32}, %arg1: memref<?x?xf32, strided<[4, 1]>> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}, %arg2: memref<?x?xi16, strided<[8, 1], offset: 8>> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg3: memref<?x?xi16, strided<[4, 1]>> {regionfuzz.value = dense<0> : tensor<4x4xi16>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : memref<?x?xi16, strided<[4, 1]>>, memref<?x?xi16, strided<[8, 1], offset: 8>>) outs(%arg1 : memref<?x?xf32, strided<[4, 1]>>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: f32):
      linalg.yield %arg0 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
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
