// RUN: mlir-opt '--pass-pipeline=builtin.module(int-range-optimizations)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = %arg0 to 4 {
    }
    return
  }
}
