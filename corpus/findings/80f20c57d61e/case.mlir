// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2082348028
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 3 {
      %0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0) -> (index) {
        %c0 = arith.constant 0 : index
        affine.yield %c0 : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
