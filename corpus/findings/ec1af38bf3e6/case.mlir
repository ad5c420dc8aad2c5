// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=4255665017
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) {
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %arg2 to %c3_i32 step %c1_i32  : i32 {
      scf.for %arg4 = %c0 to %arg1 step %arg0 {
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
