// regionfuzz: version=1 subject=mlir/linalg-fuse-elementwise-ops seed=185570514
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i8, %arg1: tensor<?xi8>) -> tensor<1x2xi8> {
    %padded = tensor.pad %arg1 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i8
    } : tensor<?xi8> to tensor<2xi8>
    %expanded = tensor.expand_shape %padded [[0, 1]] output_shape [1, 2] : tensor<2xi8> into tensor<1x2xi8>
    return %expanded : tensor<1x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
