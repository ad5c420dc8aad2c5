// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2042576424
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: i8 {regionfuzz.value = 0 : i8}, %arg2: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: index {regionfuzz.value = 0 : index}) {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg4, %arg5) = (%c-1, %c0) to (%arg3, %c2) step (%c1, %c1) {
      memref.store %arg1, %arg2[%arg0, %arg5] : memref<2x2xi8>
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c-1, %c0) to (%arg3, %c2) step (%c1, %c1) {
      %0 = affine.load %arg2[0, 1] : memref<2x2xi8>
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
