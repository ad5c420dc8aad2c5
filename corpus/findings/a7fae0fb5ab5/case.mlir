// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=571021391
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index) {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    affine.for %arg2 = %arg1 to %arg1 {
      %0 = arith.muli %arg2, %c1 : index
      %1 = affine.linearize_index disjoint [%0, %0, %c2] by (%c2, %c4, 3) : index
      %2 = arith.index_castui %1 : index to i8
      memref.store %2, %arg0[%0] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
