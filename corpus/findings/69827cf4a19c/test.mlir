// RUN: mlir-opt '--pass-pipeline=builtin.module(wrap-emitc-func-in-class)' %s \
// RUN: | mlir-opt

module {
  emitc.func @f0(%arg0: index, %arg1: i8, %arg2: memref<4xindex>, %arg3: index, %arg4: i8, %arg5: i8) {
    return
  }
}
