// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

#map = affine_map<()[s0] -> (6)>
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    affine.for %arg2 = 0 to #map()[%arg0] {
      cf.assert %arg1, "in range"
    }
    return
  }
}
