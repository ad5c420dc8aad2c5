// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 {
    }
    return
  }
}
