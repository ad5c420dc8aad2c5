// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2206616658
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<2x2xi32> {regionfuzz.value = dense<[[-1244328792, -1908485320], [0, 128]]> : tensor<2x2xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c1, %c0] : vector<2x2xi32>, memref<2x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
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
