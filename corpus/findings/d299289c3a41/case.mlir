// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2500586688
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<4xi8>, %arg1: vector<4x4xi1>, %arg2: vector<4x4xi8>) -> vector<4xi8> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [1] : vector<4x4xi8> to vector<4xi8> } : vector<4x4xi1> -> vector<4xi8>
    return %0 : vector<4xi8>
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
