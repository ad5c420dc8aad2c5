// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1900247263
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}, %arg2: vector<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg3: f64 {regionfuzz.value = -1.250000e+00 : f64}) -> vector<2xf64> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]} : vector<2xf64>, memref<2xf64>
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %arg3 {in_bounds = [true]} : memref<2xf64>, vector<2xf64> } : vector<2xi1> -> vector<2xf64>
    return %0 : vector<2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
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
