// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=542757722
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 8 {
      %idx1 = index.constant 1
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
