// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=1082976450
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[0, -2147483642]> : tensor<2xi32>}) -> i32 {
    %0 = vector.reduction <minui>, %arg0 : vector<2xi32> into i32
    %1 = vector.reduction <add>, %arg0, %0 : vector<2xi32> into i32
    return %1 : i32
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
