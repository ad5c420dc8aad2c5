// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4011030031
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    %c11_i32 = arith.constant 11 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg2, %c7 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    affine.for %arg3 = 0 to 4 {
    }
    %1 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %arg1) -> (i32) {
      %2 = affine.load %arg0[%arg3] : memref<2xi32>
      %3 = arith.xori %c11_i32, %2 : i32
      %4 = arith.addi %arg4, %3 : i32
      affine.yield %4 : i32
    }
    affine.for %arg3 = 0 to 6 {
      %2 = affine.load %arg0[%arg3] : memref<2xi32>
    }
    scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%c5, %c2) step (%c1, %c1) {
      scf.reduce 
    }
    return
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
