// regionfuzz: version=1 subject=mlir/flatten-memref seed=2556805724
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: memref<?x?xi32, strided<[8, 1], offset: 8>>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<false> : vector<2xi1>
    vector.mask %cst { vector.transfer_write %arg0, %arg1[%c1, %c0] {in_bounds = [true]} : vector<2xi32>, memref<?x?xi32, strided<[8, 1], offset: 8>> } : vector<2xi1>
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
