// regionfuzz: version=1 subject=mlir/async-parallel-for seed=522264845
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 3 : index}, %arg1: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%arg0) to (%c2) step (%c1) {
      memref.store %arg2, %arg1[%arg3] : memref<2xi32>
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
