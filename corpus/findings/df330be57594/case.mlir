// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=1025809249
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64) {
    %0 = arith.minimumf %arg0, %arg0 : f64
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
