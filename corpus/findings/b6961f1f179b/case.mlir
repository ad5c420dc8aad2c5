// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3888453295
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: memref<2xi16> {regionfuzz.value = dense<-2> : tensor<2xi16>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 4 : index}) {
    %subview = memref.subview %arg0[3] [2] [1] : memref<8xi16> to memref<2xi16, strided<[1], offset: 3>>
    affine.for %arg5 = 0 to 2 {
      %0 = affine.load %arg0[symbol(%arg4)] : memref<8xi16>
      affine.store %0, %arg1[%arg3] : memref<8xi16>
      memref.copy %arg2, %subview : memref<2xi16> to memref<2xi16, strided<[1], offset: 3>>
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
