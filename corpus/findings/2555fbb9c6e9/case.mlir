// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1334716941
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}) -> f32 {
    %cst = arith.constant 0x7FC00000 : f32
    %0 = math.powf %arg0, %cst : f32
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
