// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: i32, %arg1: memref<i32>, %arg2: memref<2xi32>, %arg3: memref<2xi32>, %arg4: i1, %arg5: index) {
    affine.store %arg0, %arg1[] : memref<i32>
    %0 = scf.if %arg4 -> (memref<2xi32>) {
      scf.yield %arg2 : memref<2xi32>
    } else {
      scf.yield %arg3 : memref<2xi32>
    }
    %1 = affine.load %0[%arg5] : memref<2xi32>
    return
  }
}
