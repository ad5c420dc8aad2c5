// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-break-down-bitcast))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<16xi8>) -> vector<2xi64> {
    %0 = arith.subi %arg0, %arg0 : vector<16xi8>
    %1 = vector.bitcast %0 : vector<16xi8> to vector<2xi64>
    return %1 : vector<2xi64>
  }
}
