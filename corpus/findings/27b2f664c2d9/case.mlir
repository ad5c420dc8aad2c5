// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=734495237
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg3 = %c0 to %c1 step %c1 {
      scf.for %arg4 = %c0_i32 to %c1_i32 step %c1_i32  : i32 {
        memref.store %arg4, %arg0[%arg2, %arg1] : memref<2x2xi32>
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
