// regionfuzz: version=1 subject=mlir/buffer-hoisting seed=917426942
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: memref<index>) {
    cf.br ^bb2(%arg0 : memref<index>)
  ^bb1:  // no predecessors
    %alloc = memref.alloc() : memref<index>
    cf.br ^bb2(%alloc : memref<index>)
  ^bb2(%0: memref<index>):  // 2 preds: ^bb0, ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(buffer-hoisting))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
