// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=3182136816
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f3(%arg0: memref<2x2xi32>, %arg1: index) {
    %0 = affine.load %arg0[6, %arg1] : memref<2x2xi32>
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
