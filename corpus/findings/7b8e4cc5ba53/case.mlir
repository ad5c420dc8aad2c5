// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=495876668
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    affine.for %arg2 = 0 to %arg1 {
      %0 = index.add %c1, %arg0
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
