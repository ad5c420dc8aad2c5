// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=2871739033
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2xi8>, %arg1: vector<3xi8>) -> i8 {
    %0 = vector.reduction <xor>, %arg0 : vector<2xi8> into i8
    %1 = vector.reduction <add>, %arg1, %0 : vector<3xi8> into i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
