// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1582453523
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: index) {
    affine.for %arg1 = 0 to 4 {
      %0 = affine.max #map(%arg0)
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
