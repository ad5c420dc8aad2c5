// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-expand-index-ops)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %c-1_i32 = arith.constant -1 : i32
    affine.for %arg2 = -1 to 3 step 2 {
      %0:2 = affine.delinearize_index %arg1 into (2, 2) : index, index
      affine.store %c-1_i32, %arg0[%arg1, %0#1] : memref<2x2xi32>
    }
    return
  }
}
