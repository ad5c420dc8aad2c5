// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=3583417129
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64) -> i1 {
    %0 = math.isfinite %arg0 : f64
    return %0 : i1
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
