// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (2)>
module {
  func.func @f0() {
    affine.for %arg0 = 3 to 7 step 4 {
      affine.for %arg1 = 0 to #map(%arg0) {
      }
    }
    return
  }
}
