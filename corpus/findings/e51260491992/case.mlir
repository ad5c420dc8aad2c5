// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3887642637
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32>) {
    affine.for %arg1 = -3 to -6 step 2 {
      affine.for %arg2 = #map(%arg1) to 2 step 2 {
        %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
      }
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
