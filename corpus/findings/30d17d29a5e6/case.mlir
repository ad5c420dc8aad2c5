// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=598785767
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16, %arg1: vector<1xi16>, %arg2: vector<1xi1>) -> i16 {
    %0 = vector.reduction <add>, %arg1, %arg0 : vector<1xi16> into i16
    %1 = vector.mask %arg2 { vector.reduction <add>, %arg1, %0 : vector<1xi16> into i16 } : vector<1xi1> -> i16
    return %1 : i16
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
