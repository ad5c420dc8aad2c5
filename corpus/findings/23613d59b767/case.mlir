// regionfuzz: version=1 subject=mlir/flatten-memref seed=2633547769
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: vector<2x2xi32>, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    vector.store %arg0, %arg1[%c0, %c0] : memref<2x2xi32>, vector<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
