// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=192166857
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: memref<6x6xi16> {regionfuzz.value = dense<[[-32768, -20323, 256, 10730, 32767, 5], [-8280, 32767, 523, 26090, -32767, 14463], [0, -22690, -32768, 32767, -32762, -32768], [22756, 5, -5329, 4, 3, 32767], [2, 0, -13918, 32767, 32767, -32762], [-27553, 1, 7, 10089, 9, 128]]> : tensor<6x6xi16>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg1, 2] : memref<6x6xi16>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi16>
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
