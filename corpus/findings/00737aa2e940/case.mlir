// regionfuzz: version=1 subject=mlir/test-vector-transfer-unrolling-patterns seed=3599890449
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f8(%arg0: f32, %arg1: tensor<4x2xf32>) -> vector<1x4xf32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0 : tensor<4x2xf32>, vector<2x4xf32>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    return %1 : vector<1x4xf32>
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
