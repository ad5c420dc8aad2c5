// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=3870852412
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: index) {
    affine.for %arg1 = 3 to #map(%arg0) {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
