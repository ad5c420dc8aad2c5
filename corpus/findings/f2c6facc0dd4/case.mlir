// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: f64 {regionfuzz.value = -7.500000e-01 : f64}, %arg1: f64 {regionfuzz.value = 0x4170000010000000 : f64}) -> f64 {
    %0 = math.powf %arg0, %arg1 : f64
    return %0 : f64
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
