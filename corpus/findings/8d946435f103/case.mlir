// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2019175785
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: i1, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb2
  ^bb1:  // no predecessors
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      scf.execute_region {
        cf.cond_br %arg1, ^bb2, ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb2
        scf.yield
      ^bb2:  // pred: ^bb0
        %0 = memref.load %arg0[%c0] : memref<2xindex>
        cf.br ^bb1
      }
    }
    cf.br ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb2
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
