// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=4078583509
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64) -> f64 {
    %0 = math.absf %arg0 : f64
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
