// regionfuzz: version=1 subject=mlir/canonicalize seed=2398659232
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<12xi16> {regionfuzz.value = dense<0> : tensor<12xi16>}) -> tensor<12xi16> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[2] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i16
    } : tensor<4xi16> to tensor<6xi16>
    %0 = linalg.fill ins(%arg1 : i16) outs(%arg2 : tensor<12xi16>) -> tensor<12xi16>
    %inserted_slice = tensor.insert_slice %padded into %0[%c0] [6] [2] : tensor<6xi16> into tensor<12xi16>
    return %inserted_slice : tensor<12xi16>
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
