// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=3258593612
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index) {
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg2 = %c2 to %c6 step %c2_0 {
      %subview = memref.subview %arg0[%arg2] [2] [1] : memref<2xi8> to memref<2xi8, strided<[1], offset: ?>>
      %0 = affine.load %subview[%arg1] : memref<2xi8, strided<[1], offset: ?>>
      memref.store %0, %subview[%arg1] : memref<2xi8, strided<[1], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
