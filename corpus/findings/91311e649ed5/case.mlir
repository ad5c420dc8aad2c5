// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=4053381532
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f32) {
    %0 = arith.extf %arg0 : f32 to f64
    return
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
