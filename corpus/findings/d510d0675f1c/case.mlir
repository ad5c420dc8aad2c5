// regionfuzz: version=1 subject=mlir/test-vector-transfer-flatten-patterns seed=3358198014
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x1x2xi32>, %arg1: vector<2x1x2xi32>, %arg2: vector<2x1x2xi1>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<2x1x2xi32>, memref<2x1x2xi32> } : vector<2x1x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
