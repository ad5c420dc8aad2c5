// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    affine.for %arg2 = 0 to %arg1 {
      %0 = index.add %c1, %arg0
    }
    return
  }
}
