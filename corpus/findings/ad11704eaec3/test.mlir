// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{max-num-rewrites=2 max-iterations=3})' %s \
// RUN: | mlir-opt

#map = affine_map<()[s0, s1] -> (s0 + s1 + s0)>
module {
  func.func @f0(%arg0: tensor<?x1x?x1xf64>, %arg1: tensor<?x1x?xf64>, %arg2: tensor<?x2xf64>, %arg3: tensor<2x?x1xf64>, %arg4: index, %arg5: index) -> (index, tensor<?x1x?x1xf64>) {
    %0 = affine.max #map()[%arg4, %arg5]
    %unpack = linalg.unpack %arg3 inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<2x?x1xf64> -> tensor<?x2xf64>
    %cast = tensor.cast %unpack : tensor<?x2xf64> to tensor<?x?xf64>
    %broadcasted = linalg.broadcast ins(%cast : tensor<?x?xf64>) outs(%arg1 : tensor<?x1x?xf64>) dimensions = [1] 
    %broadcasted_0 = linalg.broadcast ins(%broadcasted : tensor<?x1x?xf64>) outs(%arg0 : tensor<?x1x?x1xf64>) dimensions = [3] 
    return %0, %broadcasted_0 : index, tensor<?x1x?x1xf64>
  }
}
