// regionfuzz: version=1 subject=mlir/convert-math-to-apfloat seed=147189894
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2xf32>) -> vector<2x2xf32> {
    %cst = arith.constant dense<0x7FC00000> : vector<2x2xf32>
    %cst_0 = arith.constant dense<5.000000e-01> : vector<2x2xf32>
    %0 = math.fma %arg0, %cst, %cst_0 : vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
