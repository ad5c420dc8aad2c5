// regionfuzz: version=1 subject=mlir/convert-affine-for-to-gpu seed=389040155
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
    %0 = affine.for %arg5 = 0 to %arg3 iter_args(%arg6 = %arg0) -> (i8) {
      affine.for %arg7 = %arg2 to %arg1 {
      }
      affine.yield %arg4 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
