// regionfuzz: version=1 subject=mlir/remove-dead-values seed=4006733829
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: i1, %arg2: i1) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %c5_i32 = arith.constant 5 : i32
    cf.cond_br %arg1, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %0:2 = scf.parallel (%arg3, %arg4, %arg5) = (%idx0, %idx0, %idx0) to (%c1, %c1, %c1) step (%c1, %c1, %c1) init (%arg1, %c5_i32) -> (i1, i32) {
      scf.reduce(%arg0, %c0_i32 : i1, i32) {
      ^bb0(%arg6: i1, %arg7: i1):
        scf.reduce.return %arg2 : i1
      }, {
      ^bb0(%arg6: i32, %arg7: i32):
        %2 = arith.maxsi %arg6, %arg7 : i32
        scf.reduce.return %2 : i32
      }
    }
    %1 = arith.extsi %0#0 : i1 to i32
    return %1 : i32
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
