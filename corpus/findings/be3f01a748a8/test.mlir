// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false max-num-rewrites=2 max-iterations=2})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<2xi32>, %arg2: tensor<?x?xi32>, %arg3: f64, %arg4: i32, %arg5: tensor<?x?x?xi32>, %arg6: index) -> (tensor<2xi32>, tensor<2x2x2xi32>) {
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<?x?xi32>) outs(%arg5 : tensor<?x?x?xi32>) dimensions = [0] 
    %cast = tensor.cast %broadcasted : tensor<?x?x?xi32> to tensor<2x2x2xi32>
    %extracted_slice = tensor.extract_slice %arg1[0] [%arg6] [1] : tensor<2xi32> to tensor<?xi32>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %cast_0 = tensor.cast %cst : tensor<2xf64> to tensor<?xf64>
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg0, %extracted_slice : tensor<i32>, tensor<?xi32>) outs(%arg1, %cast_0 : tensor<2xi32>, tensor<?xf64>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32, %out_2: f64):
      linalg.yield %arg4, %arg3 : i32, f64
    } -> (tensor<2xi32>, tensor<?xf64>)
    return %0#0, %cast : tensor<2xi32>, tensor<2x2x2xi32>
  }
}
