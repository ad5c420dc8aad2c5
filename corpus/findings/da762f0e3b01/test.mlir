// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-to-while)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: index, %arg3: i8) {
    %c2 = arith.constant 2 : index
    affine.for %arg4 = %arg2 to 3 step 2 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %0 = scf.for %arg5 = %c0 to %c1 step %c1_0 iter_args(%arg6 = %c2) -> (index) {
        scf.yield %arg1 : index
      }
      affine.store %arg3, %arg0[symbol(%0)] : memref<2xi8>
    }
    return
  }
}
