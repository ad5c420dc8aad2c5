// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1472548357
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @f0(%arg0: memref<6x6xindex>, %arg1: index) {
    affine.store %arg1, %arg0[(symbol(%arg1) * -8) mod 6, 3] : memref<6x6xindex>
    return
  }
  func.func @f2(%arg0: memref<6x6xindex> {regionfuzz.value = dense<[[7, 7, 7, 1, -1, 4], [8, 1, 4, 5, 9, 7], [4, 0, 4, 3, -2, 5], [8, 4, 2, 5, 0, 3], [1, 8, 9, 8, 0, -2], [-1, 1, 9, 2, 6, -2]]> : tensor<6x6xindex>}) attributes {regionfuzz.environment = 3 : i64} {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xindex>
        func.call @f0(%arg0, %0) : (memref<6x6xindex>, index) -> ()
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
