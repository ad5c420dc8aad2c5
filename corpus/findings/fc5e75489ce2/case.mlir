// regionfuzz: version=1 subject=mlir/transform-interpreter seed=565996464
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 3)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f1(%arg0: memref<4x4x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]> : tensor<4x4x1xf64>}, %arg1: memref<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}, %arg2: memref<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}, %arg3: f64 {regionfuzz.value = 2.000000e+00 : f64}, %arg4: index {regionfuzz.value = 1 : index}, %arg5: index {regionfuzz.value = 4 : index}, %arg6: memref<4x4x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]> : tensor<4x4x1xf64>}) {
    %subview = memref.subview %arg0[0, 0, 0] [%arg5, 4, %arg4] [1, 1, 1] : memref<4x4x1xf64> to memref<?x4x?xf64, strided<[4, 1, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%subview, %arg1, %arg2 : memref<?x4x?xf64, strided<[4, 1, 1]>>, memref<4xf64>, memref<4xf64>) outs(%arg6 : memref<4x4x1xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg3 : f64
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
