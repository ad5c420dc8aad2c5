// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1011914264
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) -> vector<1xi64> {
    %0 = vector.bitcast %arg0 : vector<4xi8> to vector<1xi32>
    %1 = arith.extsi %0 : vector<1xi32> to vector<1xi64>
    return %1 : vector<1xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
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
