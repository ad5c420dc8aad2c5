// regionfuzz: version=1 subject=mlir/affine-simplify-structures seed=2906350167
#map = affine_map<(d0) -> (5, d0 + 5)>
module {
  func.func @f0(%arg0: memref<5xi16>, %arg1: i16) {
    affine.for %arg2 = 0 to -4 step 3 {
      affine.for %arg3 = 1 to min #map(%arg2) step 2 {
        affine.store %arg1, %arg0[%arg3] : memref<5xi16>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
