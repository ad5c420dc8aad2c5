// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2177668984
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2xi16>) -> vector<2x2x2xi16> {
    %0 = vector.broadcast %arg0 : vector<2x2xi16> to vector<2x2x2xi16>
    return %0 : vector<2x2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
