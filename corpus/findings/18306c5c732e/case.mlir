// regionfuzz: version=1 subject=mlir/test-vector-break-down-reduction-patterns seed=1082976450
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: vector<i32>) -> i32 {
    %0 = vector.reduction <minui>, %arg0 : vector<i32> into i32
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-reduction-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
