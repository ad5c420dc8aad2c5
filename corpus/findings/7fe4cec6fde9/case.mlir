// regionfuzz: version=1 subject=mlir/convert-math-to-spirv seed=535537902
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: bf16) -> bf16 {
    %cst = arith.constant -1.001600e+19 : bf16
    %0 = math.powf %cst, %arg0 : bf16
    return %0 : bf16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
