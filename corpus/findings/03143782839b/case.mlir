// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4267418711
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
