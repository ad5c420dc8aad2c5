// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-simplify-min-max))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index) {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.min #map(%arg1)[%arg2]
      affine.store %0, %arg0[0] : memref<2xindex>
    }
    return
  }
}
