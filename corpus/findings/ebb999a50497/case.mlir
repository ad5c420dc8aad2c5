// regionfuzz: version=1 subject=mlir/transform-interpreter seed=97179955
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<1x1xf64> {regionfuzz.value = dense<0x4170000010000000> : tensor<1x1xf64>}, %arg1: f64 {regionfuzz.value = 5.250000e+00 : f64}) -> vector<2xf64> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %cst = arith.constant dense<1.000000e+00> : vector<2xf64>
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c1 step %c5270498306774157604 iter_args(%arg3 = %cst) -> (vector<2xf64>) {
      %cst_0 = arith.constant dense<false> : vector<2xi1>
      %1 = vector.transfer_read %arg0[%c0, %c0], %arg1, %cst_0 : memref<1x1xf64>, vector<2xf64>
      %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf64>
      %2 = arith.mulf %1, %cst_1 : vector<2xf64>
      vector.transfer_write %2, %arg0[%c0, %c0], %cst_0 : vector<2xf64>, memref<1x1xf64>
      scf.yield %1 : vector<2xf64>
    }
    return %0 : vector<2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
