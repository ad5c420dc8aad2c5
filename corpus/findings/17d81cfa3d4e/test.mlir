// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: index, %arg3: i8) {
    affine.for %arg4 = 0 to 6 step 2 {
      %0 = affine.load %arg0[%arg4] : memref<2xi8>
    }
    affine.for %arg4 = 1 to %arg2 {
      %0 = affine.load %arg0[%arg4] : memref<2xi8>
      affine.store %arg3, %arg1[4] : memref<2xi8>
    }
    return
  }
}
