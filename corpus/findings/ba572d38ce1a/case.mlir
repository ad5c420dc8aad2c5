// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=479861608
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = %arg0 to 4 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
