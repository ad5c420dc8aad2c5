// regionfuzz: version=1 subject=mlir/buffer-loop-hoisting seed=36160425
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<i32>) {
    cf.br ^bb2(%arg0 : memref<i32>)
  ^bb1:  // no predecessors
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb2(%alloc : memref<i32>)
  ^bb2(%0: memref<i32>):  // 2 preds: ^bb0, ^bb1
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
