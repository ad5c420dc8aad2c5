// regionfuzz: version=1 subject=mlir/canonicalize seed=592810208
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x2x2xf64>, %arg1: index) -> tensor<?x?x2xf64> {
    %c3 = arith.constant 3 : index
    %0 = tensor.empty(%arg1, %c3) : tensor<?x?x2xf64>
    %1 = linalg.copy ins(%arg0 : tensor<1x2x2xf64>) outs(%0 : tensor<?x?x2xf64>) -> tensor<?x?x2xf64>
    return %1 : tensor<?x?x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
