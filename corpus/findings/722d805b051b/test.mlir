// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = %arg0 to 2 {
      affine.for %arg2 = 0 to #map(%arg1) {
        affine.for %arg3 = 0 to 3 {
        }
      }
    }
    return
  }
}
