// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-math-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: bf16) -> bf16 {
    %cst = arith.constant -1.001600e+19 : bf16
    %0 = math.powf %cst, %arg0 : bf16
    return %0 : bf16
  }
}
