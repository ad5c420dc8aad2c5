// regionfuzz: version=1 subject=mlir/arith-expand seed=2753552717
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.000000e+00 : f32}, %arg1: f32 {regionfuzz.value = -0.000000e+00 : f32}) -> f32 {
    %0 = arith.minimumf %arg1, %arg0 : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
