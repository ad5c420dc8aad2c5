// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1277731488
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %0 = affine.load %arg0[0, %arg1] : memref<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
