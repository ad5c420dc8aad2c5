// regionfuzz: version=1 subject=pipeline seed=429820027
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: memref<2xf32>, %arg1: vector<1x2xf32>) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 2] : memref<2xf32> into memref<1x2xf32>
    vector.store %arg1, %expand_shape[%c0, %c0] : memref<1x2xf32>, vector<1x2xf32>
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
