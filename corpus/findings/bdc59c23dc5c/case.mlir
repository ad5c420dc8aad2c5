// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=755360434
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<4x4xi32>, %arg1: tensor<4x4xi32>, %arg2: index) -> tensor<16xi32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = vector.create_mask %c4, %c4 : vector<4x4xi1>
    %1 = vector.mask %0 { vector.transfer_write %arg0, %arg1[%c0, %arg2] {in_bounds = [true, false]} : vector<4x4xi32>, tensor<4x4xi32> } : vector<4x4xi1> -> tensor<4x4xi32>
    %collapsed = tensor.collapse_shape %1 [[0, 1]] : tensor<4x4xi32> into tensor<16xi32>
    return %collapsed : tensor<16xi32>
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
