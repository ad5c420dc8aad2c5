// regionfuzz: version=1 subject=mlir/buffer-deallocation-simplification seed=508289546
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<i16>, %arg1: i1, %arg2: i1, %arg3: i1, %arg4: i1, %arg5: i1, %arg6: memref<i16>, %arg7: memref<i16>, %arg8: memref<i16>, %arg9: i1, %arg10: memref<i16>, %arg11: memref<i16>, %arg12: memref<i16>, %arg13: memref<i16>, %arg14: memref<i16>, %arg15: memref<i16>) {
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %cast = memref.cast %arg0 : memref<i16> to memref<i16>
    %0 = scf.for %arg16 = %c0 to %c8 step %c1 iter_args(%arg17 = %cast) -> (memref<i16>) {
      scf.yield %arg8 : memref<i16>
    }
    bufferization.dealloc (%arg7, %arg6, %arg15, %arg14, %arg13, %0, %arg12, %arg11, %arg10 : memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>) if (%false, %false_0, %false_1, %arg1, %arg2, %arg9, %arg3, %arg4, %arg5)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
