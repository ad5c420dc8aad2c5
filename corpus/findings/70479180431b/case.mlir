// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1280352978
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: tensor<2x?x?xi8>) -> tensor<2x?x?xi8> {
    %0 = arith.xori %arg0, %arg0 : tensor<2x?x?xi8>
    return %0 : tensor<2x?x?xi8>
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
