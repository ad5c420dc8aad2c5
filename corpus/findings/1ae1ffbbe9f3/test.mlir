// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8>) {
    %false = arith.constant false
    scf.if %false {
      %0 = affine.load %arg0[0] : memref<2xi8>
    } else {
    }
    return
  }
}
