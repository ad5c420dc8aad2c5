// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=907975180
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: vector<2x6x2xi32>) -> vector<6x4xi32> {
    %0 = vector.shape_cast %arg0 : vector<2x6x2xi32> to vector<6x4xi32>
    return %0 : vector<6x4xi32>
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
