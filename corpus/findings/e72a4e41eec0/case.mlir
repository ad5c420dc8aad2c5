// regionfuzz: version=1 subject=mlir/arith-expand seed=624569599
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (10, d0 + 10)>
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 0 {
      affine.for %arg1 = 3 to min #map(%arg0) step 4 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
