// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=3828026284
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2xi32>) -> i32 {
    %0:4 = vector.to_elements %arg0 : vector<2x2xi32>
    return %0#0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
