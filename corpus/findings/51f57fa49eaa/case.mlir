// regionfuzz: version=1 subject=mlir/canonicalize seed=2182595930
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<?x1x?xi16> {regionfuzz.value = dense<0> : tensor<4x1x2xi16>}, %arg1: tensor<4x?x4x1xi16> {regionfuzz.value = dense<0> : tensor<4x8x4x1xi16>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = 4 : index}) -> tensor<4x?x4x1xi16> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0, %arg2, %c0] [%arg3, 1, %c2, 1] [1, 2, 1, 1] : tensor<?x1x?xi16> into tensor<4x?x4x1xi16>
    return %inserted_slice : tensor<4x?x4x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
