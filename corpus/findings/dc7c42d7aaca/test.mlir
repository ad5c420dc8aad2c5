// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f6(%arg0: tensor<2x1xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>, %arg3: tensor<?x?xf32>, %arg4: i1) -> tensor<2x1xf32> {
    %0 = scf.if %arg4 -> (tensor<2x1xf32>) {
      %transposed = linalg.transpose ins(%arg3 : tensor<?x?xf32>) outs(%arg2 : tensor<?x?xf32>) permutation = [1, 0] 
      %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) permutation = [0, 1] 
      %cast = tensor.cast %transposed_0 : tensor<?x?xf32> to tensor<2x1xf32>
      scf.yield %cast : tensor<2x1xf32>
    } else {
      scf.yield %arg0 : tensor<2x1xf32>
    }
    return %0 : tensor<2x1xf32>
  }
}
