// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: index) {
    affine.for %arg1 = 0 to 4 {
      %0 = affine.max #map(%arg0)
    }
    return
  }
}
