// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3374161758
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i32 {regionfuzz.value = 7 : i32}) {
    affine.store %arg2, %arg0[%arg1] : memref<4xi32>
    %subview = memref.subview %arg0[1] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: 1>>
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
