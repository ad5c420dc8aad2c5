// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1128482879
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>
module {
  func.func @f0(%arg0: memref<2x3x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x3x2x2xi16>}, %arg1: vector<3x2x2xi16> {regionfuzz.value = dense<0> : tensor<3x2x2xi16>}, %arg2: vector<2x3x2xi1> {regionfuzz.value = dense<false> : tensor<2x3x2xi1>}) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0_0, %c0, %c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = #map} : vector<3x2x2xi16>, memref<2x3x2x2xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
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
