// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=3315109243
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1xi32>) {
      %padded = tensor.pad %arg1 nofold low[0] high[0] {
      ^bb0(%arg4: index):
        tensor.yield %c1_i32 : i32
      } : tensor<1xi32> to tensor<1xi32>
      %extracted_slice = tensor.extract_slice %padded[0] [1] [1] : tensor<1xi32> to tensor<i32>
      %extracted = tensor.extract %extracted_slice[] : tensor<i32>
      %from_elements = tensor.from_elements %extracted : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<1xi32>
      }
    }
    return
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
