// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4080443548
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque1(index)
  func.func @f2() {
    affine.for %arg0 = -3 to 3 step 2 {
      affine.for %arg1 = 0 to 6 {
        func.call @opaque1(%arg1) : (index) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
