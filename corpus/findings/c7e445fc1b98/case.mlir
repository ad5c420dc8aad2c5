// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1086696378
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2xf16> {regionfuzz.value = dense<[-1.000000e+00, 2.000000e+00]> : tensor<2xf16>}, %arg1: vector<2xi1> {regionfuzz.value = dense<[true, false]> : tensor<2xi1>}) -> f16 attributes {regionfuzz.environment = 5 : i64} {
    %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<2xf16> into f16 } : vector<2xi1> -> f16
    return %0 : f16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
