// regionfuzz: version=1 subject=pipeline seed=3446736532
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x2x2xi32> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[9, 10], [11, 12]], [[13, 14], [15, 16]]]> : tensor<4x2x2xi32>}) -> vector<2x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<4x2x2xi32> into memref<4x4xi32>
    %0 = vector.load %collapse_shape[%c1, %c0] : memref<4x4xi32>, vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
