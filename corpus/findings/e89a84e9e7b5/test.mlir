// RUN: mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>
module {
  func.func @f0(%arg0: memref<6xindex, #map>) {
    return
  }
}
