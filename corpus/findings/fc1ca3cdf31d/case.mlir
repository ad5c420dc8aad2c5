// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3879927795
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i16, %arg1: tensor<1xi16>) -> tensor<i16> {
    %padded = tensor.pad %arg1 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i16
    } : tensor<1xi16> to tensor<1xi16>
    %extracted_slice = tensor.extract_slice %padded[0] [1] [1] : tensor<1xi16> to tensor<i16>
    return %extracted_slice : tensor<i16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
