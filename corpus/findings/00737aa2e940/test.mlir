// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-transfer-unrolling-patterns))' %s \
// RUN: | mlir-opt

module {
  func.func @f8(%arg0: f32, %arg1: tensor<4x2xf32>) -> vector<1x4xf32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0 : tensor<4x2xf32>, vector<2x4xf32>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    return %1 : vector<1x4xf32>
  }
}
