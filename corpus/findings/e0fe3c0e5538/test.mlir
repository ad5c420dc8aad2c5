// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-fold-memref-alias-ops)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (0, d0)>
module {
  func.func @f0(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: i32) {
    affine.for %arg3 = 0 to 0 {
      affine.for %arg4 = max #map(%arg3) to 3 step 2 {
        affine.store %arg2, %arg0[%arg1, %arg3, %arg4] : memref<2x2x2xi32>
      }
    }
    return
  }
}
