// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1678736487
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) {
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    affine.for %arg7 = %arg6 to 13 step 2 {
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %0 = scf.parallel (%arg8, %arg9) = (%arg1, %c-1) to (%c1, %arg5) step (%c1_0, %c2) init (%arg5) -> index {
        %c0 = arith.constant 0 : index
        scf.reduce(%c0 : index) {
        ^bb0(%arg10: index, %arg11: index):
          scf.reduce.return %arg4 : index
        }
      }
      %1 = arith.addi %0, %arg3 : index
      %2 = arith.subi %arg2, %1 : index
      affine.store %2, %arg0[0] : memref<2xindex>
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
