// regionfuzz: version=1 subject=pipeline seed=878771163
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<2x16xi32> {regionfuzz.value = dense<0> : tensor<2x16xi32>}, %arg1: vector<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [2, 4, 4] : memref<2x16xi32> into memref<2x4x4xi32>
    vector.store %arg1, %expand_shape[%c0, %c0, %c1] : memref<2x4x4xi32>, vector<2x2xi32>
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
