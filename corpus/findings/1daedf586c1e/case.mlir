// regionfuzz: version=1 subject=mlir/arith-unsigned-when-equivalent seed=1207410536
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> tensor<2x2x0xi32> {
    %cst = arith.constant dense<> : tensor<2x2x0xi32>
    return %cst : tensor<2x2x0xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
