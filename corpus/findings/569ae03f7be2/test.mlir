// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    cf.switch %arg1 : i8, [
      default: ^bb2(%arg0 : i8),
      0: ^bb1,
      0: ^bb2(%c1_i8 : i8)
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg0 : i8)
  ^bb2(%0: i8):  // 3 preds: ^bb0, ^bb0, ^bb1
    %1 = arith.shrui %0, %c0_i8 : i8
    return %1 : i8
  }
}
