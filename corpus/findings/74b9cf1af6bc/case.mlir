// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1777206563
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi8, strided<[7, 1], offset: 2>>, %arg1: i8, %arg2: index) {
    affine.store %arg1, %arg0[%arg2, 0] : memref<2x2xi8, strided<[7, 1], offset: 2>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
