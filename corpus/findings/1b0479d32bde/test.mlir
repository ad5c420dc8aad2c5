// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    %idx2 = index.constant 2
    affine.for %arg1 = 0 to 5 {
      %0:2 = affine.delinearize_index %arg0 into (1, %idx2) : index, index
    }
    return
  }
}
