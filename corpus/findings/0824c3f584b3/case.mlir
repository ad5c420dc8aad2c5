// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=79711111
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: memref<5x2xi8> {regionfuzz.value = dense<0> : tensor<5x2xi8>}) {
    %idx3 = index.constant 3
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    %idx-3 = index.constant -3
    %idx-1 = index.constant -1
    %idx2 = index.constant 2
    scf.parallel (%arg2, %arg3) = (%idx3, %idx-3) to (%idx5, %idx-1) step (%idx1, %idx2) {
      %0 = arith.addi %arg3, %idx3 : index
      memref.store %arg0, %arg1[%arg2, %0] : memref<5x2xi8>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
