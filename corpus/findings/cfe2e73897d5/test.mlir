// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(optimize-allocation-liveness))' %s \
// RUN: | mlir-opt

module {
  func.func private @f1(%arg0: memref<2xi8>) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    return %c1_i32 : i32
  }
  func.func @f2() -> i32 {
    %alloc = memref.alloc() : memref<2xi8>
    %0 = call @f1(%alloc) : (memref<2xi8>) -> i32
    memref.dealloc %alloc : memref<2xi8>
    return %0 : i32
  }
}
