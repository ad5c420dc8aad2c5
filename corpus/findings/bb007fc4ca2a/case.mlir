// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2700765074
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> tensor<2x2xi1> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %0 = arith.cmpi sgt, %cst, %cst_0 : tensor<2x2xi32>
    return %0 : tensor<2x2xi1>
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
