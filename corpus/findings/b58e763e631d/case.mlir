// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2906524395
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2 : i32}) -> f64 {
    %cst = arith.constant -1.000000e+19 : f64
    %0 = math.fpowi %cst, %arg0 : f64, i32
    return %0 : f64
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
