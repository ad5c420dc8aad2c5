// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=759064452
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xf32>, %arg1: index, %arg2: index, %arg3: f32) {
    affine.for %arg4 = 0 to #map(%arg2) {
      affine.for %arg5 = %arg1 to %arg1 {
        affine.store %arg3, %arg0[3] : memref<2xf32>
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
