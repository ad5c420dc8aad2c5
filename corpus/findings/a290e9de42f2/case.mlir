// regionfuzz: version=1 subject=mlir/remove-dead-values seed=571653152
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = 9 : index}, %arg3: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: index {regionfuzz.value = 1 : index}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    scf.parallel (%arg5) = (%idx0) to (%arg4) step (%idx1) {
      %0 = scf.parallel (%arg6) = (%idx0) to (%idx2) step (%idx1) init (%arg4) -> index {
        %2 = affine.for %arg7 = 0 to 1 iter_args(%arg8 = %arg1) -> (index) {
          %3 = memref.load %arg0[%arg6] : memref<2xi32>
          affine.yield %arg2 : index
        }
        scf.reduce(%2 : index) {
        ^bb0(%arg7: index, %arg8: index):
          %3 = arith.maxui %arg7, %arg8 : index
          scf.reduce.return %3 : index
        }
      }
      %1 = arith.index_castui %0 : index to i32
      memref.store %1, %arg3[%arg5] : memref<2xi32>
      scf.reduce 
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
