// regionfuzz: version=1 subject=mlir/affine-simplify-min-max seed=3975292909
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index) {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.min #map(%arg1)[%arg2]
      affine.store %0, %arg0[0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-min-max))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
