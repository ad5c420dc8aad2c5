// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(func.func(canonicalize))' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: memref<i32>) {
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%arg0 : i32), ^bb4
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %arg1, ^bb3, ^bb2
  ^bb2:  // pred: ^bb1
    memref.store %arg0, %arg2[] : memref<i32>
    cf.br ^bb1(%0 : i32)
  ^bb3:  // pred: ^bb1
    memref.store %0, %arg2[] : memref<i32>
    return
  ^bb4:  // pred: ^bb0
    return
  }
}
