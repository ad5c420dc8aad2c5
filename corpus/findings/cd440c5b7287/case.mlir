// regionfuzz: version=1 subject=mlir/test-vector-transfer-flatten-patterns seed=457759889
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x1x1xf64>, %arg1: vector<2x1x1xi1>) -> vector<2x1x1xf64> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %cst = arith.constant 5.000000e-01 : f64
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0, %c0_0, %c0_1], %cst {in_bounds = [true, true, true]} : memref<2x1x1xf64>, vector<2x1x1xf64> } : vector<2x1x1xi1> -> vector<2x1x1xf64>
    return %0 : vector<2x1x1xf64>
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
