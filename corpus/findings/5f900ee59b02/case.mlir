// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=456370105
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64, %arg1: tensor<3x0xf64>) -> tensor<6x3xf64> {
    %padded = tensor.pad %arg1 low[0, 3] high[3, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : f64
    } : tensor<3x0xf64> to tensor<6x3xf64>
    return %padded : tensor<6x3xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
