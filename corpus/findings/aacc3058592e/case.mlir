// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=2163116088
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque0(index)
  func.func @f1() {
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 3 {
        func.call @opaque0(%arg1) : (index) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
