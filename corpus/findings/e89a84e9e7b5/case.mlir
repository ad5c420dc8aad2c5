// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=2760803035
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>
module {
  func.func @f0(%arg0: memref<6xindex, #map>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
