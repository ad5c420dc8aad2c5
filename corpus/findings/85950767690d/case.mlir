// regionfuzz: version=1 subject=mlir/transform-interpreter seed=675407111
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x2xf32>, %arg2: tensor<2x2x?xf32>) -> tensor<2x2x2xf32> {
    %idx7 = index.constant 7
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%idx7, 2, 2] [1, 1, 1] : tensor<2x2x2xf32> to tensor<?x2x2xf32>
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%extracted_slice, %arg2 : tensor<?x2x2xf32>, tensor<2x2x?xf32>) outs(%arg1 : tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
