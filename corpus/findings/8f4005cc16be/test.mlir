// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    cf.br ^bb2(%arg0 : i32)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg1 : i32)
  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
    return %arg0 : i32
  }
}
