// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=4053381532
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 {
    }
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
