// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1560281642
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 3 {
        %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg1) -> (i8) {
          affine.store %arg5, %arg0[%arg3, %arg4] : memref<2x2xi8>
          affine.yield %arg1 : i8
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
