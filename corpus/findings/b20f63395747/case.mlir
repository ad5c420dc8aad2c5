// regionfuzz: version=1 subject=mlir/test-vector-break-down-bitcast seed=2317163950
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<16xi8>) -> vector<2xi64> {
    %0 = arith.subi %arg0, %arg0 : vector<16xi8>
    %1 = vector.bitcast %0 : vector<16xi8> to vector<2xi64>
    return %1 : vector<2xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
