// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=2284607891
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 2 to #map(%arg0) {
      %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg1) -> (index) {
        affine.yield %arg3 : index
      }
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
