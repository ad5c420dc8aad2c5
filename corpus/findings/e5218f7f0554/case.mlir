// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2190949797
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i8 {regionfuzz.value = 9 : i8}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      %0 = affine.load %arg0[%arg1] : memref<4xi8>
      scf.reduce 
    }
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      memref.store %arg2, %arg0[%arg3] : memref<4xi8>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
