// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-break-down-bitcast))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<8xi8>) -> vector<2xi32> {
    %0 = vector.bitcast %arg0 : vector<8xi8> to vector<2xi32>
    return %0 : vector<2xi32>
  }
}
