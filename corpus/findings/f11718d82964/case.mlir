// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2157069213
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @f0(%arg0: memref<4x4xi8>) {
    %c5_i8 = arith.constant 5 : i8
    affine.store %c5_i8, %arg0[3, 3] : memref<4x4xi8>
    return
  }
  func.func @f1(%arg0: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg1: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 1 : index}) {
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg0[%arg4, %arg4] : memref<4x4xi8>
      affine.store %0, %arg1[%arg2, %arg4] : memref<4x4xi8>
    }
    call @f0(%arg0) : (memref<4x4xi8>) -> ()
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg0[%arg3, %arg4] : memref<4x4xi8>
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
