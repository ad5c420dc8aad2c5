// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0)[s0] -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = 0 to 1 {
      %0 = affine.min #map(%arg0)[%arg1]
    }
    return
  }
}
