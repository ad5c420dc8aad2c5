// RUN: mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg2 : i32
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %0 : i32
  }
}
