// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf{lower-tensors full-unroll=true})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x1xf64>, %arg1: f64, %arg2: vector<2x2xf64>, %arg3: index) -> vector<2x2x2xf64> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%arg3, %c1, %c0], %arg1 : tensor<2x2x1xf64>, vector<2x2x2xf64>
    %1 = vector.insert %arg2, %0 [0] : vector<2x2xf64> into vector<2x2x2xf64>
    return %1 : vector<2x2x2xf64>
  }
}
