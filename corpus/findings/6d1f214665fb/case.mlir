// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=651475396
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: memref<4xi32>, %arg3: memref<i32>, %arg4: i32, %arg5: memref<i32>, %arg6: memref<i32>, %arg7: memref<2xi16>, %arg8: i1) {
    %0:2 = affine.for %arg9 = 0 to 2 iter_args(%arg10 = %arg0, %arg11 = %arg1) -> (memref<i32>, memref<i32>) {
      %1 = arith.index_cast %arg9 : index to i32
      affine.store %1, %arg11[] : memref<i32>
      affine.yield %arg11, %arg10 : memref<i32>, memref<i32>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.cond_br %arg8, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    affine.store %arg4, %0#1[] : memref<i32>
    return
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
