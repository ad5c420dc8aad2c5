// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%0: index):  // pred: ^bb0
    %1 = affine.for %arg1 = 1 to 7 step 2 iter_args(%arg2 = %0) -> (index) {
      %2 = affine.load %arg0[%arg1] : memref<2xi32>
      affine.yield %0 : index
    }
    return
  }
}
