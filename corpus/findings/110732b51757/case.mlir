// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=1415089951
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16, %arg1: memref<2xi16, strided<[1], offset: ?>>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg1[0] [2] [1] : memref<2xi16, strided<[1], offset: ?>> to memref<2xi16, strided<[1], offset: ?>>
    %subview_0 = memref.subview %subview[%c0] [2] [%c1] : memref<2xi16, strided<[1], offset: ?>> to memref<2xi16, strided<[?], offset: ?>>
    affine.store %arg0, %subview_0[1] : memref<2xi16, strided<[?], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
