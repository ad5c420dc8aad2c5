// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2527351240
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2xi32>, %arg1: i32, %arg2: vector<2x2x2xi32>) -> (vector<2x2xi32>, vector<2x2x2xi32>) {
    %0 = vector.broadcast %arg1 : i32 to vector<2x2x2xi32>
    %1 = vector.multi_reduction <add>, %arg2, %arg0 [1] : vector<2x2x2xi32> to vector<2x2xi32>
    return %1, %0 : vector<2x2xi32>, vector<2x2x2xi32>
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
