// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: memref<2xi32>, %arg2: index, %arg3: index, %arg4: i32) {
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 4 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<2x2xi32>
      }
    }
    affine.for %arg5 = 0 to #map(%arg3) {
      affine.for %arg6 = 1 to %arg2 step 2 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<2x2xi32>
        affine.store %arg4, %arg1[0] : memref<2xi32>
      }
    }
    return
  }
}
