// regionfuzz: version=1 subject=mlir/convert-arith-to-apfloat seed=1021206665
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64) -> i1 {
    %0 = arith.cmpf one, %arg0, %arg0 : f64
    return %0 : i1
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
