// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=144810937
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2xf64>, %arg1: memref<2x?xf64, strided<[?, ?], offset: ?>>) {
    %cst = arith.constant dense<false> : vector<2x2xi1>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    vector.mask %cst { vector.transfer_write %arg0, %arg1[%c0, %c2] : vector<2x2xf64>, memref<2x?xf64, strided<[?, ?], offset: ?>> } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
