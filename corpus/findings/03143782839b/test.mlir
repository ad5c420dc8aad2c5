// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i16) -> tensor<2xi32> {
    cf.switch %arg3 : i16, [
      default: ^bb1(%arg0 : tensor<2xi32>),
      0: ^bb1(%arg1 : tensor<2xi32>),
      0: ^bb1(%arg2 : tensor<2xi32>),
      0: ^bb1(%arg0 : tensor<2xi32>)
    ]
  ^bb1(%0: tensor<2xi32>):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb0
    return %0 : tensor<2xi32>
  }
}
