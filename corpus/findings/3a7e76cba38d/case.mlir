// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1233857401
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (2)>
module {
  func.func @f0() {
    affine.for %arg0 = 3 to 7 step 4 {
      affine.for %arg1 = 0 to #map(%arg0) {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
