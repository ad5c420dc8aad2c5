// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=2148587142
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    %alloca = memref.alloca() : memref<2xi32>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
