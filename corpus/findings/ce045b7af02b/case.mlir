// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=860953564
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    affine.for %arg3 = 0 to 4 {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      %2 = arith.addi %1, %c8_i32 : i32
    }
    %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
