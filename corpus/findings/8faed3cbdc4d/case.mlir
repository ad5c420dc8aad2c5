// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=886151304
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @f0(%arg0: memref<2xi8>, %arg1: i8) {
    %c1 = arith.constant 1 : index
    memref.store %arg1, %arg0[%c1] : memref<2xi8>
    return
  }
  func.func @f1(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg2: index {regionfuzz.value = 1 : index}) {
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg3 = 0 to 3 {
      %0 = affine.load %arg0[%arg2] : memref<2xi8>
      affine.store %0, %arg1[%arg2] : memref<2xi8>
      func.call @f0(%arg0, %c1_i8) : (memref<2xi8>, i8) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
