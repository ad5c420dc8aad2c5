// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f2() -> i32 {
    %0 = ub.poison : i32
    %c2_i32 = arith.constant 2 : i32
    %sum, %overflow = arith.addui_extended %c2_i32, %0 : i32, i1
    return %sum : i32
  }
}
