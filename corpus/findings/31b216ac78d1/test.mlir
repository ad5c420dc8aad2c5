// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f16, %arg1: tensor<1x1xf16>) -> vector<1xf16> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [true]} : tensor<1x1xf16>, vector<1xf16>
    return %0 : vector<1xf16>
  }
}
