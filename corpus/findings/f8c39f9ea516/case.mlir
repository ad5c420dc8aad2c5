// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2385263541
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: i16 {regionfuzz.value = 1 : i16}, %arg3: i1 {regionfuzz.value = true}) {
    affine.for %arg4 = 0 to 6 {
      %0 = scf.if %arg3 -> (memref<8xi16>) {
        scf.yield %arg0 : memref<8xi16>
      } else {
        scf.yield %arg1 : memref<8xi16>
      }
      %1 = affine.load %0[5] : memref<8xi16>
      affine.store %arg2, %arg0[%arg4] : memref<8xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
