// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = 1 to 23 step 4 {
      %0 = affine.for %arg3 = 0 to #map(%arg0) iter_args(%arg4 = %arg0) -> (index) {
        %c1 = arith.constant 1 : index
        affine.yield %arg1 : index
      }
    }
    return
  }
}
