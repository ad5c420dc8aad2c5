// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=896264422
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg1: index {regionfuzz.value = 8 : index}, %arg2: i16 {regionfuzz.value = -2 : i16}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 7 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c0_0 = arith.constant 0 : index
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    scf.parallel (%arg5, %arg6, %arg7) = (%c0, %c-1, %c0_0) to (%arg3, %arg4, %idx2) step (%c1, %arg1, %idx1) {
      %idx1_1 = index.constant 1
      memref.store %arg2, %arg0[%arg5, %idx1_1, %arg7] : memref<2x2x2xi16>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
