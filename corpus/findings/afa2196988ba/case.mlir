// regionfuzz: version=1 subject=mlir/arith-emulate-unsupported-floats seed=2103774831
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2x2x2xf32>, %arg1: vector<2x2x2xi1>) -> vector<2x2xf32> {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
    %0 = vector.mask %arg1 { vector.multi_reduction <minnumf>, %arg0, %cst [2] : vector<2x2x2xf32> to vector<2x2xf32> } : vector<2x2x2xi1> -> vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=f32 target-type=f64})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
