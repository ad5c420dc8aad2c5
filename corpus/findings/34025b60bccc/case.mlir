// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2162770331
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<10xi8> {regionfuzz.value = dense<0> : tensor<10xi8>}) -> vector<5xi32> {
    %0 = vector.bitcast %arg0 : vector<10xi8> to vector<5xi16>
    %1 = arith.extui %0 : vector<5xi16> to vector<5xi32>
    return %1 : vector<5xi32>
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
