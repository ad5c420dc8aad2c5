// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3374161758
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32, %arg1: memref<2xi32>, %arg2: memref<2xi32>, %arg3: i32, %arg4: i32, %arg5: index) -> i32 {
    affine.for %arg6 = 0 to 4 {
      %1 = affine.load %arg1[%arg6] : memref<2xi32>
      affine.store %arg4, %arg2[symbol(%arg5)] : memref<2xi32>
    }
    %0 = affine.for %arg6 = 0 to 4 iter_args(%arg7 = %arg0) -> (i32) {
      %1 = affine.load %arg1[%arg6] : memref<2xi32>
      %2 = arith.addi %arg7, %arg3 : i32
      affine.yield %2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
