// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1359551101
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to 2 {
      %0 = index.mul %arg0, %arg0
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
