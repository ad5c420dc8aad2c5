// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-expand-index-ops-as-affine)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %0:2 = affine.for %arg3 = 2 to #map(%arg0) step 2 iter_args(%arg4 = %arg0, %arg5 = %arg0) -> (index, index) {
      %1 = arith.select %arg1, %arg3, %arg3 : index
      %c2 = arith.constant 2 : index
      %2 = affine.linearize_index disjoint [%c2, %1, %c0] by (3, 4, 2) : index
      affine.yield %arg2, %2 : index, index
    }
    return %0#0 : index
  }
}
