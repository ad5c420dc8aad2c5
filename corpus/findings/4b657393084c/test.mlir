// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: vector<2x2xi1>, %arg1: tensor<?x?xi8>) {
    %0 = vector.mask %arg0 { vector.yield %arg1 : tensor<?x?xi8> } : vector<2x2xi1> -> tensor<?x?xi8>
    return
  }
}
