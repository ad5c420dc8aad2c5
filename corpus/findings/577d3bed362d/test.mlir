// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f2() {
    %true = arith.constant true
    scf.if %true {
      %alloc = memref.alloc() : memref<i32>
    } else {
    }
    return
  }
}
