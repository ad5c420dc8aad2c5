// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=317598556
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}, %arg1: tensor<1x2xi8> {regionfuzz.value = dense<0> : tensor<1x2xi8>}) -> tensor<1x2xi8> {
    %cst = arith.constant dense<1> : tensor<1xi8>
    %pack = linalg.pack %cst padding_value(%arg0 : i8) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi8> -> tensor<1x2xi8>
    return %pack : tensor<1x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
