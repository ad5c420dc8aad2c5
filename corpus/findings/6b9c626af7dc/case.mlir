// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=1037858951
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<4xf32>, %arg1: vector<4xi1>) -> f32 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    return %0 : f32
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
