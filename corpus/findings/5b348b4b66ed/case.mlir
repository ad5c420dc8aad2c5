// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=1005236768
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<1x1xi1>, %arg1: memref<1x1xi8, strided<[3, 1], offset: 2>>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<1x1xi8>
    vector.mask %arg0 { vector.transfer_write %cst, %arg1[%c0, %c0_0] : vector<1x1xi8>, memref<1x1xi8, strided<[3, 1], offset: 2>> } : vector<1x1xi1>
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
