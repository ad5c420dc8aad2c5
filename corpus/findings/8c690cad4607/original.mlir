// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1029605704
module {
  func.func @f1(%arg0: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg1: memref<i16> {regionfuzz.value = dense<9> : tensor<i16>}, %arg2: memref<i16> {regionfuzz.value = dense<-132> : tensor<i16>}, %arg3: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg4: i16 {regionfuzz.value = 1 : i16}) {
    %0:2 = affine.for %arg5 = 0 to 2 iter_args(%arg6 = %arg1, %arg7 = %arg2) -> (memref<i16>, memref<i16>) {
      affine.store %arg4, %arg3[0] : memref<4xi16>
      affine.yield %arg7, %arg6 : memref<i16>, memref<i16>
    }
    %1 = affine.load %0#0[] : memref<i16>
    %2 = arith.index_castui %1 : i16 to index
    affine.store %2, %arg0[1] : memref<4xindex>
    return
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
