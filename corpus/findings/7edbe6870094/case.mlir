// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1029605704
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<i16> {regionfuzz.value = dense<9> : tensor<i16>}, %arg1: memref<i16> {regionfuzz.value = dense<-132> : tensor<i16>}, %arg2: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg3: i16 {regionfuzz.value = 1 : i16}) -> memref<i16> {
    %0:2 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg0, %arg6 = %arg1) -> (memref<i16>, memref<i16>) {
      affine.store %arg3, %arg2[0] : memref<2xi16>
      affine.yield %arg6, %arg5 : memref<i16>, memref<i16>
    }
    return %0#0 : memref<i16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
