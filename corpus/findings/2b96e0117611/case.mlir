// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3804806139
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2xf32>, %arg1: vector<2x2x2xi1>, %arg2: vector<2x2x2xf32>) -> vector<2x2xf32> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [0] : vector<2x2x2xf32> to vector<2x2xf32> } : vector<2x2x2xi1> -> vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
