// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to 2 {
      %0 = index.mul %arg0, %arg0
    }
    return
  }
}
