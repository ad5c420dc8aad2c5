// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-expand,buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0 floordiv 3, d0 mod 3)>
module {
  func.func @f0(%arg0: memref<5xi8, #map>) {
    return
  }
}
