// regionfuzz: version=1 subject=mlir/remove-dead-values seed=611162381
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %0 = scf.execute_region -> index {
      cf.br ^bb2(%arg2 : index)
    ^bb1:  // no predecessors
      cf.br ^bb2(%arg1 : index)
    ^bb2(%1: index):  // 2 preds: ^bb0, ^bb1
      scf.yield %1 : index
    }
    memref.store %0, %arg0[%c0] : memref<2xindex>
    cf.br ^bb1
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
