// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=668172373
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: vector<1xi1>) {
    %c0 = arith.constant 0 : index
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0] : vector<1xi32>, memref<1xi32> } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
