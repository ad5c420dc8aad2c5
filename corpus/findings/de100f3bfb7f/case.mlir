// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4053381532
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 4 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i32 {regionfuzz.value = 4 : i32}) {
    %0 = affine.load %arg0[%arg2] : memref<2xi32>
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 1] : memref<2xi32> into memref<2x1xi32>
    affine.store %arg3, %arg0[1] : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
