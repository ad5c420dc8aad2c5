// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=4024145909
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: tensor<2xi32>) -> tensor<i32> {
    %c4_i32 = arith.constant 4 : i32
    %padded = tensor.pad %arg0 low[0] high[0] {
    ^bb0(%arg1: index):
      tensor.yield %c4_i32 : i32
    } : tensor<2xi32> to tensor<2xi32>
    %extracted_slice = tensor.extract_slice %padded[1] [1] [1] : tensor<2xi32> to tensor<i32>
    return %extracted_slice : tensor<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
