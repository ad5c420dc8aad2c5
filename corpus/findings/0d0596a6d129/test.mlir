// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %false = arith.constant false
    scf.if %false {
      %alloca = memref.alloca() : memref<2x2xindex>
    }
    return
  }
}
