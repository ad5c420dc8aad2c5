// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1778012545
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %cst = arith.constant 0.000000e+00 : f32
    %splat = tensor.splat %cst : tensor<2x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
