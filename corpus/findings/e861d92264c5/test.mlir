// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(duplicate-function-elimination)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    return
  }
  func.func private @f6(%arg0: i64, %arg1: i64) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    return %c1_i64 : i64
  }
  func.func private @f7(%arg0: i64, %arg1: i64) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    return %c1_i64 : i64
  }
  func.func private @f8(%arg0: i64, %arg1: i64) -> i64 {
    %c64_i64 = arith.constant 64 : i64
    %0 = call @f6(%arg0, %c64_i64) : (i64, i64) -> i64
    %1 = call @f7(%0, %0) : (i64, i64) -> i64
    return %1 : i64
  }
  func.func private @f9(%arg0: i64, %arg1: i64) -> i64 {
    %c64_i64 = arith.constant 64 : i64
    %0 = call @f6(%arg0, %c64_i64) : (i64, i64) -> i64
    %1 = call @f7(%0, %0) : (i64, i64) -> i64
    return %1 : i64
  }
}
