// regionfuzz: version=1 subject=mlir/convert-tensor-to-linalg seed=2584873167
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<4x0x4xi8>) -> tensor<6x2x4xi8> {
    %c12_i8 = arith.constant 12 : i8
    %padded = tensor.pad %arg0 low[1, 2, 0] high[1, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %c12_i8 : i8
    } : tensor<4x0x4xi8> to tensor<6x2x4xi8>
    return %padded : tensor<6x2x4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
