// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1795001876
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 {
      %0 = affine.for %arg4 = 0 to %arg2 iter_args(%arg5 = %arg2) -> (index) {
        %1 = arith.index_castui %arg0 : index to i8
        affine.yield %arg1 : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
