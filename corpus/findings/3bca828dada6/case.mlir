// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2714808275
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: i32, %arg1: i1) {
    affine.for %arg2 = 0 to 4 {
      scf.if %arg1 {
        %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg0) -> (i32) {
          affine.yield %arg4 : i32
        }
      } else {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
