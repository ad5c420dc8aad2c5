// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3129951716
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: f32, %arg1: memref<2x4x4xf32>, %arg2: memref<1x4x2xf32>, %arg3: tensor<4x2x1xf32>, %arg4: vector<4x2xf32>, %arg5: vector<2x4x4xf32>, %arg6: vector<4x2xi1>) -> tensor<4x2x1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_read %arg1[%c0, %c0, %c0], %arg0 {in_bounds = [true, false, true]} : memref<2x4x4xf32>, vector<2x4x4xf32>
    %1 = vector.interleave %0, %arg5 : vector<2x4x4xf32> -> vector<2x4x8xf32>
    vector.transfer_write %1, %arg2[%c0, %c0, %c0] {in_bounds = [false, false, true]} : vector<2x4x8xf32>, memref<1x4x2xf32>
    %2 = vector.mask %arg6 { vector.transfer_write %arg4, %arg3[%c0, %c1, %c0] {in_bounds = [true, false], permutation_map = #map} : vector<4x2xf32>, tensor<4x2x1xf32> } : vector<4x2xi1> -> tensor<4x2x1xf32>
    return %2 : tensor<4x2x1xf32>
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
