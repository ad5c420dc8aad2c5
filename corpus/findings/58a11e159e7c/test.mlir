// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

#map = affine_map<()[s0] -> (4)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to #map()[%arg0] {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %0 = affine.linearize_index [%c0, %c0_0] by (2, 4) : index
    }
    return
  }
}
