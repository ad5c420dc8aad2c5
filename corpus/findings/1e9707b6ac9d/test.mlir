// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @g(%arg0: i32) {
    return
  }
  func.func @f() {
    %c0_i32 = arith.constant 0 : i32
    call @g(%c0_i32) : (i32) -> ()
    return
  }
}
