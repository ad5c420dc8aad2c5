// regionfuzz: version=1 subject=mlir/convert-math-to-llvm seed=2422087845
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2xf64>) -> vector<2xf64> {
    %cst = arith.constant dense<5> : vector<2xi32>
    %0 = math.fpowi %arg0, %cst : vector<2xf64>, vector<2xi32>
    return %0 : vector<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
