// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4248424741
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi16>, %arg1: i16) {
    affine.store %arg1, %arg0[2] : memref<8xi16>
    return
  }
  func.func @f1(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: i16 {regionfuzz.value = -2 : i16}) {
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      affine.store %0, %arg1[%arg3] : memref<8xi16>
    }
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      func.call @f0(%arg0, %arg2) : (memref<8xi16>, i16) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
