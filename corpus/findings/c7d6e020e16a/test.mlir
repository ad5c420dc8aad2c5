// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %arg1 to %arg1 step %c1 {
      scf.for %arg3 = %c0 to %arg0 step %c1 {
      }
    }
    return
  }
}
