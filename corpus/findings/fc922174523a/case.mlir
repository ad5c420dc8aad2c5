// regionfuzz: version=1 subject=mlir/canonicalize seed=2078463921
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: i8, %arg1: tensor<3x3x2xi8>) -> tensor<2x3xi8> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg1[%c0, 0, 0] [1, 2, 1] [1, 2, 1] : tensor<3x3x2xi8> to tensor<1x2xi8>
    %padded = tensor.pad %extracted_slice low[0, 0] high[1, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i8
    } : tensor<1x2xi8> to tensor<2x3xi8>
    return %padded : tensor<2x3xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
