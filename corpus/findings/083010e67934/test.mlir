// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-pad-fusion)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>, %arg3: i8, %arg4: index) -> tensor<?x2xi8> {
    %c2 = arith.constant 2 : index
    %c10_i8 = arith.constant 10 : i8
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<i8>, tensor<1xi8>) outs(%arg2 : tensor<1xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<1xi8>
    %padded = tensor.pad %0 nofold low[0] high[%c2] {
    ^bb0(%arg5: index):
      tensor.yield %c10_i8 : i8
    } : tensor<1xi8> to tensor<?xi8>
    %expanded = tensor.expand_shape %padded [[0, 1]] output_shape [%arg4, 2] : tensor<?xi8> into tensor<?x2xi8>
    return %expanded : tensor<?x2xi8>
  }
}
