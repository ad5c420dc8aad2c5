// RUN: mlir-opt '--pass-pipeline=builtin.module(gpu-decompose-memrefs)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: memref<0xi32>, %arg2: index, %arg3: index) {
    %c1 = arith.constant 1 : index
    gpu.launch blocks(%arg4, %arg5, %arg6) in (%arg10 = %arg3, %arg11 = %c1, %arg12 = %c1) threads(%arg7, %arg8, %arg9) in (%arg13 = %c1, %arg14 = %c1, %arg15 = %c1) {
      %c-1 = arith.constant -1 : index
      %0 = memref.load %arg1[%c-1] : memref<0xi32>
      memref.store %0, %arg0[%arg2] : memref<2xi32>
      gpu.terminator
    }
    return
  }
}
