// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1570232941
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -1.000000e+00 : f64}) -> f64 {
    %0 = math.atanh %arg0 : f64
    %cst = arith.constant 0x7FF0000000000000 : f64
    %1 = math.powf %0, %cst : f64
    return %1 : f64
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
