// regionfuzz: version=1 subject=mlir/affine-expand-index-ops seed=232285869
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
