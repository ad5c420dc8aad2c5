// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1167969516
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_i32 = arith.constant 0 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg1 = %c0 to %c3 step %c1 {
      scf.for %arg2 = %c0_i32 to %c6_i32 step %c1_i32  : i32 {
        %0 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %arg2) -> (i32) {
          scf.yield %arg0 : i32
        }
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
