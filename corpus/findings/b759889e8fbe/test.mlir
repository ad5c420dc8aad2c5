// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-unsigned-when-equivalent)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = #map(%arg0) to 2 {
    }
    return
  }
}
