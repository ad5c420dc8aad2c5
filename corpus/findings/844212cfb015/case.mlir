// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4080443548
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -2 : i32}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: memref<6xi32, strided<[1]>> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg3: i32 {regionfuzz.value = 2 : i32}) {
    %expand_shape = memref.expand_shape %arg2 [[0, 1]] output_shape [2, 3] : memref<6xi32, strided<[1]>> into memref<2x3xi32>
    affine.store %arg3, %expand_shape[0, 2] : memref<2x3xi32>
    memref.store %arg0, %arg2[%arg1] : memref<6xi32, strided<[1]>>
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
