// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3226261293
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) -> i32 {
    affine.for %arg3 = 0 to 4 step 2 {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
    }
    %0 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
