// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1207410536
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: memref<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: f32 {regionfuzz.value = 5.000000e+00 : f32}) -> vector<2x2xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[true, false], [true, false]]> : vector<2x2xi1>
    %0 = vector.transfer_read %arg0[%c0, %c1], %arg1, %cst {in_bounds = [false, true], permutation_map = #map} : memref<2x2xf32>, vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
      } : !transform.any_op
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
