// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2270886075
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() -> tensor<1x1xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : tensor<2x1x1x1x1xf64>
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %cst[0, %c0_0, 0, %c0, %c0] [1, 1, 1, 1, 1] [1, 2, 2, 1, 1] : tensor<2x1x1x1x1xf64> to tensor<1x1xf64>
    return %extracted_slice : tensor<1x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
