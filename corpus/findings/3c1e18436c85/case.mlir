// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1897371389
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = arith.xori %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
