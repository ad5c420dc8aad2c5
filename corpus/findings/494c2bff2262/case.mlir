// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=3956910131
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8x10xindex> {regionfuzz.value = dense<0> : tensor<8x10xindex>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 8 : index}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.parallel (%arg3, %arg4) = (%c0, %c1) to (%c5, %arg2) step (%c1, %c4) {
      memref.store %arg1, %arg0[%arg3, %arg4] : memref<8x10xindex>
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
