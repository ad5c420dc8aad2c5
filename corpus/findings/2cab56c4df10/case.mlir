// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3547475545
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -0.000000e+00 : f32}) -> f32 {
    %cst = arith.constant 0x7F800000 : f32
    %0 = math.powf %cst, %arg0 : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
