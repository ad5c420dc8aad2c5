// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1086696378
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2x2xi16>, %arg1: vector<2x2xi16>) -> vector<2x2xi16> {
    %0 = vector.multi_reduction <minui>, %arg0, %arg1 [1] : vector<2x2x2xi16> to vector<2x2xi16>
    return %0 : vector<2x2xi16>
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
