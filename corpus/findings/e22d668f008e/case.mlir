// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2545023424
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: memref<2xi32>, %arg3: i32) {
    cf.br ^bb2(%arg0 : i32)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg3 : i32)
  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
    affine.store %0, %arg2[%arg1] : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
