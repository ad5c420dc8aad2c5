// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=56269641
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32) -> f64 {
    %0 = arith.uitofp %arg0 : i32 to f64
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
