// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=1760791230
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf32>, %arg1: vector<4x2xi1>, %arg2: vector<2x4xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    vector.mask %arg1 { vector.transfer_write %arg2, %arg0[%c1, %c0] {in_bounds = [true, false], permutation_map = #map} : vector<2x4xf32>, memref<2x2xf32> } : vector<4x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
