// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=2223561699
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
