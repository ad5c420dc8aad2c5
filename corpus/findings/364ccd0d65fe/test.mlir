// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.switch %arg2 : i32, [
      default: ^bb2(%arg0 : index)]
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return
  }
}
