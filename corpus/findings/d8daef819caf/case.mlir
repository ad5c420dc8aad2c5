// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=1937766184
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x3x1xi32> {regionfuzz.value = dense<0> : tensor<2x3x1xi32>}, %arg1: vector<2x1xi32> {regionfuzz.value = dense<[[-477526659], [1]]> : tensor<2x1xi32>}) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<2x3x1xi32> into memref<2x3xi32>
    vector.store %arg1, %collapse_shape[%c0, %idx1] : memref<2x3xi32>, vector<2x1xi32>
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
