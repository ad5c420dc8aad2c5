// regionfuzz: version=1 subject=mlir/canonicalize seed=2052757443
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<1xf64> {regionfuzz.value = dense<-1.000000e+00> : tensor<1xf64>}) -> f64 {
    %cst = arith.constant 3.000000e+00 : f64
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %0 = vector.mask %cst_0 { vector.multi_reduction <mul>, %arg0, %cst [0, 1] : vector<1xf64> to f64 } : vector<1xi1> -> f64
    return %0 : f64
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
