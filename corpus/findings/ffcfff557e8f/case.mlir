// regionfuzz: version=1 subject=mlir/transform-interpreter seed=188103122
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<3x3x3xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>}, %arg1: tensor<3x3x3xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]> : tensor<3x3x3xf64>}) -> tensor<3x3x3xf64> {
    %c0 = arith.constant 0 : index
    %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<3x3x3xf64>) outs(%arg1 : tensor<3x3x3xf64>) -> tensor<3x3x3xf64>
    %extracted_slice = tensor.extract_slice %0[0, %c0, 1] [3, 2, 2] [1, 2, 1] : tensor<3x3x3xf64> to tensor<3x2x2xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<3x2x2xf64>) outs(%extracted_slice : tensor<3x2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %2 = arith.cmpf uge, %in, %in : f64
      %3 = arith.select %2, %in, %in : f64
      linalg.yield %3 : f64
    } -> tensor<3x2x2xf64>
    %inserted_slice = tensor.insert_slice %1 into %0[0, %c0, 1] [3, 2, 2] [1, 2, 1] : tensor<3x2x2xf64> into tensor<3x3x3xf64>
    return %inserted_slice : tensor<3x3x3xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
