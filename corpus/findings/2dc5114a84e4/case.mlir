// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1553966815
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<2x2xi16>, %arg6: index) {
    %c0 = arith.constant 0 : index
    %c-3_i32 = arith.constant -3 : i32
    scf.if %arg0 {
      %c3 = arith.constant 3 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %0:2 = scf.parallel (%arg7) = (%c0) to (%c1) step (%c1_0) init (%arg1, %c-3_i32) -> (index, i32) {
        %c0_i32 = arith.constant 0 : i32
        scf.reduce(%arg2, %c0_i32 : index, i32) {
        ^bb0(%arg8: index, %arg9: index):
          scf.reduce.return %arg6 : index
        }, {
        ^bb0(%arg8: i32, %arg9: i32):
          %3 = arith.maxsi %arg8, %arg9 : i32
          scf.reduce.return %3 : i32
        }
      }
      %1 = arith.addi %c3, %0#0 : index
      %2 = arith.index_cast %1 : index to i16
      memref.store %2, %arg5[%arg3, %arg4] : memref<2x2xi16>
    } else {
    }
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
