// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3385003555
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32, %arg1: i1) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    scf.for %arg2 = %idx0 to %idx1 step %idx1_0 {
      scf.for %arg3 = %c0_i32 to %c1_i32 step %c1_i32_1  : i32 {
        scf.while (%arg4 = %arg3) : (i32) -> () {
          scf.condition(%arg1)
        } do {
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
