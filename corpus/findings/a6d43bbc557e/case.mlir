// regionfuzz: version=1 subject=mlir/chain seed=4034122497
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0 floordiv 3, d0 mod 3)>
module {
  func.func @f0(%arg0: memref<5xi8, #map>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand,buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
