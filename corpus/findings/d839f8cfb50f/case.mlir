// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=3373840332
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> tensor<2x0xf64> {
    %cst = arith.constant dense<> : tensor<2x0xf64>
    return %cst : tensor<2x0xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
