// regionfuzz: version=1 subject=mlir/async-parallel-for seed=2404558082
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %idx-1 = index.constant -1
    scf.parallel (%arg2, %arg3) = (%idx0, %idx0) to (%idx2, %idx-1) step (%idx1, %idx1) {
      memref.store %arg1, %arg0[%arg2, %arg3] : memref<2x2xi32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
