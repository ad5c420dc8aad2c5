// regionfuzz: version=1 subject=mlir/canonicalize seed=4006056629
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x4x2xi32> {regionfuzz.value = dense<[[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]]]]> : tensor<1x2x4x2xi32>}) -> tensor<1x1x1xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0, 0] [1, 2, 1, 2] [2, 1, 2, 1] : tensor<1x2x4x2xi32> to tensor<1x2x2xi32>
    %0 = tosa.const_shape  {values = dense<[0, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.const_shape  {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
    %2 = tosa.slice %extracted_slice, %0, %1 : (tensor<1x2x2xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x1x1xi32>
    return %2 : tensor<1x1x1xi32>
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
