// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false max-iterations=1 max-num-rewrites=3})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x?x?xi8>, %arg1: index, %arg2: index, %arg3: tensor<?x?x?xi8>) -> tensor<?x?x?xi8> {
    %c1 = arith.constant 1 : index
    %transposed = linalg.transpose ins(%arg0 : tensor<?x?x?xi8>) outs(%arg3 : tensor<?x?x?xi8>) permutation = [2, 1, 0] 
    %0 = tensor.empty(%arg1, %c1, %arg2) : tensor<?x?x?xi8>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?x?xi8>) outs(%0 : tensor<?x?x?xi8>) permutation = [1, 2, 0] 
    return %transposed_0 : tensor<?x?x?xi8>
  }
}
