// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3102185471
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0)[s0] -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = 0 to 1 {
      %0 = affine.min #map(%arg0)[%arg1]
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
