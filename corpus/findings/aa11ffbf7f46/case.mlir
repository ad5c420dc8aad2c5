// regionfuzz: version=1 subject=mlir/canonicalize seed=3381190458
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16) -> i1 {
    %0 = arith.uitofp %arg0 : i16 to f64
    %cst = arith.constant -1.000000e+00 : f64
    %1 = arith.cmpf true, %0, %cst : f64
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
