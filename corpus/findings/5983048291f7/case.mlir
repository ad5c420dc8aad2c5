// regionfuzz: version=1 subject=mlir/remove-dead-values seed=902163929
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %c1_i32_0) -> (i32) {
      %1:2 = scf.parallel (%arg4, %arg5) = (%c3, %c0) to (%c6, %c1) step (%c3, %c1) init (%c1, %c1_i32) -> (index, i32) {
        %c12 = arith.constant 12 : index
        scf.reduce(%c12, %arg0 : index, i32) {
        ^bb0(%arg6: index, %arg7: index):
          %3 = arith.muli %arg6, %arg7 : index
          scf.reduce.return %3 : index
        }, {
        ^bb0(%arg6: i32, %arg7: i32):
          scf.reduce.return %arg1 : i32
        }
      }
      %2 = arith.addi %arg3, %1#1 : i32
      affine.yield %2 : i32
    }
    return %0 : i32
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
