// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=800689214
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<()[s0] -> (6)>
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    affine.for %arg2 = 0 to #map()[%arg0] {
      cf.assert %arg1, "in range"
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
