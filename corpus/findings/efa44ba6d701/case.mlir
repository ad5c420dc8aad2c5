// regionfuzz: version=1 subject=pipeline seed=3566892418
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x12xi32> {regionfuzz.value = dense<0> : tensor<2x12xi32>}, %arg1: vector<3x3xi32> {regionfuzz.value = dense<0> : tensor<3x3xi32>}) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [2, 4, 3] : memref<2x12xi32> into memref<2x4x3xi32>
    vector.store %arg1, %expand_shape[%c0, %c0, %c0] : memref<2x4x3xi32>, vector<3x3xi32>
    return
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
