// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func private @f0(%arg0: index, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c3) to (%c2, %arg0) step (%c1, %c1) {
      %0 = memref.load %arg1[%arg2, %arg3] : memref<2x2xi32>
      scf.reduce 
    }
    return
  }
}
