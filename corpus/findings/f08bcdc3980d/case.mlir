// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=3680441941
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64, %arg1: f64) -> f64 {
    %0 = math.fma %arg1, %arg0, %arg1 : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
