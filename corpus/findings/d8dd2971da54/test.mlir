// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i1) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<2xi32>
      scf.if %arg1 {
      } else {
        %1 = arith.index_castui %0 : i32 to index
      }
    }
    return
  }
}
