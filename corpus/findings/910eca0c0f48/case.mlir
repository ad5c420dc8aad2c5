// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=896264422
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: i16 {regionfuzz.value = 9 : i16}, %arg3: index {regionfuzz.value = 1 : index}) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [4, 2] : memref<8xi16> into memref<4x2xi16>
    affine.for %arg4 = 0 to 8 {
      affine.store %arg1, %arg0[%arg4] : memref<8xi16>
      affine.store %arg2, %expand_shape[%arg3, %arg3] : memref<4x2xi16>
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
