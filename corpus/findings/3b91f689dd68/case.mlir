// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=4014469594
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: vector<2xi1>) -> i32 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<2xi32> into i32 } : vector<2xi1> -> i32
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
