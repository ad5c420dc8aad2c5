// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) {
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %arg2 to %c3_i32 step %c1_i32  : i32 {
      scf.for %arg4 = %c0 to %arg1 step %arg0 {
      }
    }
    return
  }
}
