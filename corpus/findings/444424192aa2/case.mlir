// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=3867286348
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque0(i32)
  func.func @f3(%arg0: memref<6xi32> {regionfuzz.value = dense<[-2, 0, 63876159, 2147483647, 1327891742, 255]> : tensor<6xi32>}) {
    affine.for %arg1 = -1 to 1 {
      affine.for %arg2 = 0 to 14 step 3 {
        %0 = affine.load %arg0[%arg2 mod 6] : memref<6xi32>
        func.call @opaque0(%0) : (i32) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
