// regionfuzz: version=1 subject=mlir/convert-tensor-to-linalg seed=387817785
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<10x?xi32>, %arg1: index) {
    %c1_i32 = arith.constant 1 : i32
    %c6 = arith.constant 6 : index
    %padded = tensor.pad %arg0 low[%c6, %arg1] high[3, %arg1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c1_i32 : i32
    } : tensor<10x?xi32> to tensor<13x2xi32>
    return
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
