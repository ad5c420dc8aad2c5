// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3575669833
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = %arg1 to %arg1 step 2 {
      affine.for %arg3 = #map(%arg2) to #map(%arg0) step 4 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
