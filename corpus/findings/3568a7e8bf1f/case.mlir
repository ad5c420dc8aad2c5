// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=3335544008
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xindex> {regionfuzz.value = dense<0> : tensor<2x2xindex>}) {
    affine.parallel (%arg1) = (1) to (7) {
      %alloca = memref.alloca() : memref<2x2xindex>
      memref.copy %arg0, %alloca : memref<2x2xindex> to memref<2x2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-loop-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
