// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3935884835
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f32, %arg1: vector<4x4xi1>, %arg2: tensor<?x2xf32>) -> vector<4x4xf32> {
    %c1 = arith.constant 1 : index
    %0 = vector.mask %arg1 { vector.transfer_read %arg2[%c1, %c1], %arg0 {in_bounds = [false, true]} : tensor<?x2xf32>, vector<4x4xf32> } : vector<4x4xi1> -> vector<4x4xf32>
    return %0 : vector<4x4xf32>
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
