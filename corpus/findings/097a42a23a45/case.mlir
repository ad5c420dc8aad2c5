// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=561778615
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<1xf64>, %arg1: vector<1x2x4xf64>) -> vector<1xf64> {
    %0 = vector.multi_reduction <add>, %arg1, %arg0 [1, 2] : vector<1x2x4xf64> to vector<1xf64>
    return %0 : vector<1xf64>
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
