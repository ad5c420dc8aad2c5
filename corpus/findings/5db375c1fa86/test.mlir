// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-shuffle-lowering))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: vector<f64>) -> f64 {
    %0 = vector.shuffle %arg0, %arg0 [0, 0, 1, 1, 0, 1, 0, 0] : vector<f64>, vector<f64>
    %1 = vector.extract %0[1] : f64 from vector<8xf64>
    return %1 : f64
  }
}
