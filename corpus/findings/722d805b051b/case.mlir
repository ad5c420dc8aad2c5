// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3717377390
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = %arg0 to 2 {
      affine.for %arg2 = 0 to #map(%arg1) {
        affine.for %arg3 = 0 to 3 {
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
