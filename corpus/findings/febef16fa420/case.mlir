// regionfuzz: version=1 subject=mlir/canonicalize seed=1542292136
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (0, d0 - 3)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: i32, %arg3: index) {
    affine.for %arg4 = 3 to 1 step 2 {
      %0 = affine.for %arg5 = 0 to min #map(%arg4) step 4 iter_args(%arg6 = %arg1) -> (i32) {
        affine.yield %arg2 : i32
      }
      affine.store %0, %arg0[%arg3, %arg4] : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
