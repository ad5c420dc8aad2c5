// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(canonicalize{max-num-rewrites=1 max-iterations=2})' %s

module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<2x1xi32>, %arg2: tensor<1x2xi32>, %arg3: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<i32>) outs(%arg3 : tensor<2x1xi32>) dimensions = [0, 1] 
    %transposed = linalg.transpose ins(%broadcasted : tensor<2x1xi32>) outs(%arg2 : tensor<1x2xi32>) permutation = [1, 0] 
    %transposed_0 = linalg.transpose ins(%transposed : tensor<1x2xi32>) outs(%arg1 : tensor<2x1xi32>) permutation = [1, 0] 
    return %transposed_0 : tensor<2x1xi32>
  }
}
