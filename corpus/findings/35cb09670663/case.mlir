// regionfuzz: version=1 subject=mlir/affine-parallelize seed=535537902
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<10x10xi32> {regionfuzz.value = dense<0> : tensor<10x10xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i32 {regionfuzz.value = 5 : i32}) {
    %idx5 = index.constant 5
    %c1 = arith.constant 1 : index
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg1 + 2, %arg3] : memref<10x10xi32>
      %subview = memref.subview %arg0[%c1, 3] [%idx5, 6] [2, 1] : memref<10x10xi32> to memref<?x6xi32, strided<[20, 1], offset: ?>>
      affine.store %arg2, %subview[%arg1, %arg3] : memref<?x6xi32, strided<[20, 1], offset: ?>>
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
