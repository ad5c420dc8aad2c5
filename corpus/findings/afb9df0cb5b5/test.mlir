// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: index) {
    affine.for %arg1 = 3 to #map(%arg0) {
    }
    return
  }
}
