// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    scf.if %false {
      %0 = memref.load %arg0[%c0] : memref<2xf32>
    } else {
    }
    return
  }
}
