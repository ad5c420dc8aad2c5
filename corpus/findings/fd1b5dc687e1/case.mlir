// regionfuzz: version=1 subject=mlir/convert-affine-for-to-gpu seed=3307316194
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %0 = affine.for %arg2 = 3 to 8 step 3 iter_args(%arg3 = %arg0) -> (index) {
      affine.for %arg4 = 0 to 6 step 2 {
      }
      affine.yield %arg1 : index
    }
    cf.br ^bb1(%0 : index)
  ^bb1(%1: index):  // pred: ^bb0
    return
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
