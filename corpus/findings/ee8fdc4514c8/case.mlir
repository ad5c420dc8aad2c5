// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3459030201
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg3 = %c0 to %arg2 step %arg1 {
      scf.for %arg4 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
        affine.store %arg4, %arg0[0] : memref<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
