// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: f32 {regionfuzz.value = -1.000000e-30 : f32}) -> f32 {
    %0 = math.ceil %arg0 : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(math-expand-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
