// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xindex>) {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    scf.for %arg1 = %c3 to %c6 step %c1 {
      %0 = memref.load %arg0[%c0] : memref<2xindex>
    }
    return
  }
}
