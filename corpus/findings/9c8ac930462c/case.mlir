// regionfuzz: version=1 subject=mlir/math-expand-ops seed=314768655
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f4(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}) -> f32 {
    %0 = math.asinh %arg0 : f32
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
