// regionfuzz: version=1 subject=mlir/affine-scalrep seed=2808966047
#map = affine_map<()[s0] -> (s0, 0)>
module {
  func.func @f0(%arg0: index, %arg1: memref<4x4xf64>, %arg2: memref<4xf64>) {
    %c3 = arith.constant 3 : index
    %0 = arith.remui %arg0, %c3 : index
    affine.for %arg3 = max #map()[%0] to 2 {
      %1 = affine.load %arg1[%arg3 + 1, %arg3] : memref<4x4xf64>
      %2 = affine.load %arg1[%arg3 + 1, %arg3] : memref<4x4xf64>
      affine.for %arg4 = 0 to 2 {
        %10 = affine.load %arg1[%arg3 + 1, %arg3] : memref<4x4xf64>
        %11 = affine.load %arg2[0] : memref<4xf64>
        %12 = arith.addf %11, %10 : f64
        affine.store %12, %arg2[0] : memref<4xf64>
      }
      %3 = memref.load %arg1[%0, %arg3] : memref<4x4xf64>
      %4 = affine.load %arg1[%arg3 + 1, %arg3] : memref<4x4xf64>
      %5 = arith.addf %3, %4 : f64
      %6 = arith.addf %2, %5 : f64
      %7 = arith.addf %1, %6 : f64
      %8 = affine.load %arg2[1] : memref<4xf64>
      %9 = arith.addf %8, %7 : f64
      affine.store %9, %arg2[1] : memref<4xf64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
