// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: index) {
    %true = arith.constant true
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg3 = 1 to 2 {
      %0 = memref.load %arg0[%arg2, %arg1] : memref<2x2xi8>
      scf.if %true {
        %1 = arith.cmpi ne, %0, %c1_i8 : i8
      } else {
      }
    }
    return
  }
}
