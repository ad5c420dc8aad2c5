// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %c3 = arith.constant 3 : index
    %c17 = arith.constant 17 : index
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    scf.for %arg0 = %c3 to %c17 step %idx4 {
      scf.for %arg1 = %c3 to %c3 step %idx1 {
      }
    }
    return
  }
}
