// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=898607836
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<f64> {regionfuzz.value = dense<4.000000e+00> : tensor<f64>}, %arg1: memref<f64> {regionfuzz.value = dense<-1.500000e+00> : tensor<f64>}) {
    %0:2 = affine.for %arg2 = 1 to 12 step 3 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (memref<f64>, memref<f64>) {
      %1 = arith.index_cast %arg2 : index to i32
      %2 = arith.sitofp %1 : i32 to f64
      affine.store %2, %arg4[] : memref<f64>
      affine.yield %arg4, %arg3 : memref<f64>, memref<f64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
