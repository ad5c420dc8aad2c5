// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=3583417129
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64) -> f64 {
    %0 = arith.negf %arg0 : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
