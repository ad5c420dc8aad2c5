// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=903402050
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: memref<i32>, %arg1: memref<i32>) {
    cf.br ^bb1(%arg1 : memref<i32>)
  ^bb1(%0: memref<i32>):  // 2 preds: ^bb0, ^bb2
    return
  ^bb2:  // no predecessors
    cf.br ^bb1(%arg0 : memref<i32>)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
