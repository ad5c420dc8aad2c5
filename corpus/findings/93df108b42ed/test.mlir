// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries must-infer-memory-space=true})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi8>) {
    return
  }
}
