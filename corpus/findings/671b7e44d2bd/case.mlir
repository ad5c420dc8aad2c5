// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4267418711
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: memref<5x5xi32> {regionfuzz.value = dense<[[2147483647, 1429363614, 8, 257, 5], [2147483647, 262, 4, -386984944, 362569206], [0, 1, -1080733422, -720605928, -526461478], [2, -2147483642, 2, -2147483647, 3], [127, 8, 2, 3, 6]]> : tensor<5x5xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg2 = 0 to 5 {
      affine.for %arg3 = 0 to 4 {
        %c3 = arith.constant 3 : index
        %0 = memref.atomic_rmw minu %arg1, %arg0[%c3, %arg3] : (i32, memref<5x5xi32>) -> i32
        affine.store %0, %arg0[%arg2, 3] : memref<5x5xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
