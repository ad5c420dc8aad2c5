// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      %0 = memref.load %arg0[%arg1] : memref<2xi32>
      scf.reduce 
    }
    return
  }
}
