// regionfuzz: version=1 subject=mlir/canonicalize seed=4006056629
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x4x2xi32> {regionfuzz.value = dense<[[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]]], [[[17, 18], [19, 20], [21, 22], [23, 24]], [[25, 26], [27, 28], [29, 30], [31, 32]]]]> : tensor<2x2x4x2xi32>}) -> tensor<1x2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = tosa.reduce_max %arg0 {axis = 0 : i32} : (tensor<2x2x4x2xi32>) -> tensor<1x2x4x2xi32>
    %extracted_slice = tensor.extract_slice %0[0, %c0, 0, 0] [1, 2, 1, 2] [2, 1, 2, 1] : tensor<1x2x4x2xi32> to tensor<1x2x2xi32>
    return %extracted_slice : tensor<1x2x2xi32>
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
