// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=2026611619
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f32) -> i64 {
    %0 = arith.fptosi %arg0 : f32 to i64
    return %0 : i64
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
