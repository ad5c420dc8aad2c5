// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

#map = affine_map<()[s0] -> (0)>
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) {
    %idx-1 = index.constant -1
    affine.for %arg3 = #map()[%arg1] to %arg0 {
      %0 = index.sub %arg2, %idx-1
    }
    return
  }
}
