// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=871676192
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque1(i32)
  func.func @f2(%arg0: memref<8xi32> {regionfuzz.value = dense<[2147483647, -1658687508, 6, -1927692795, 8, -2147483648, 2, 9]> : tensor<8xi32>}) {
    affine.for %arg1 = 0 to 6 {
      affine.for %arg2 = 0 to 6 {
        %0 = affine.load %arg0[%arg2] : memref<8xi32>
        func.call @opaque1(%0) : (i32) -> ()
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
