// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=44893382
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
      memref.store %arg1, %arg0[%arg2] : memref<4xi32>
      scf.reduce 
    }
    scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
      %0 = affine.load %arg0[0] : memref<4xi32>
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
