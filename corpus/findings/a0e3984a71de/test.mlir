// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c-1 to %c2 step %c2_0 {
      scf.for %arg1 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
        %c4_i32 = arith.constant 4 : i32
        %low, %high = arith.mului_extended %c4_i32, %arg1 : i32
      }
    }
    return
  }
}
