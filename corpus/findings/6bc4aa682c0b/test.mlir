// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(canonicalize))' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: tensor<1x2xi16>) -> tensor<?x2xi16> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1x2xi16>) -> tensor<?x2xi16>
    return %0 : tensor<?x2xi16>
  }
}
