// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4013490833
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 0 : i16}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: memref<?x?xi16, strided<[9, 1], offset: 1>> {regionfuzz.value = dense<0> : tensor<2x2xi16>}) -> vector<2xi16> {
    %c5 = arith.constant 5 : index
    %0 = vector.transfer_read %arg2[%c5, %arg1], %arg0 {permutation_map = #map} : memref<?x?xi16, strided<[9, 1], offset: 1>>, vector<2xi16>
    return %0 : vector<2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
