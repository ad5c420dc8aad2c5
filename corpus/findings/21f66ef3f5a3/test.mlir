// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    affine.for %arg0 = 0 to 8 {
      %idx1 = index.constant 1
    }
    return
  }
}
