// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=3167603724
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque3(i32)
  func.func @f5(%arg0: memref<2xi32> {regionfuzz.value = dense<[2047136048, -2128614799]> : tensor<2xi32>}) {
    affine.for %arg1 = 0 to 6 {
      affine.for %arg2 = 0 to 2 {
        %0 = affine.load %arg0[%arg2] : memref<2xi32>
        func.call @opaque3(%0) : (i32) -> ()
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
