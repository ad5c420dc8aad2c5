// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=4141943189
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: index) {
    affine.store %arg0, %arg1[5, symbol(%arg2)] : memref<2x2xi32>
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
