// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=234495199
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @f0(%arg0: memref<4xi8>, %arg1: i8) {
    %c2 = arith.constant 2 : index
    memref.store %arg1, %arg0[%c2] : memref<4xi8>
    return
  }
  func.func @f1(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg2: i8 {regionfuzz.value = 8 : i8}, %arg3: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) {
    affine.for %arg4 = 0 to 4 {
      affine.store %arg2, %arg3[%arg4] : memref<4xi8>
    }
    call @f0(%arg3, %arg0) : (memref<4xi8>, i8) -> ()
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg3[%arg4] : memref<4xi8>
      affine.store %0, %arg1[%arg4] : memref<4xi8>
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
