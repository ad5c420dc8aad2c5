// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3513568828
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %arg1 : index
      affine.yield %1 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
