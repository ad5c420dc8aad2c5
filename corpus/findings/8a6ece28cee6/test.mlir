// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f4(%arg0: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg1 = %c0_i32 to %arg0 step %c1_i32  : i32 {
      %alloc = memref.alloc() : memref<2x2xi32>
    }
    return
  }
}
