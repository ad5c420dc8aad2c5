// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2380881154
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    affine.store %arg1, %arg0[symbol(%arg2)] : memref<2xi32>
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
