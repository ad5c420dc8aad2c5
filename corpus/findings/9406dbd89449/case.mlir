// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2953297592
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<?x?x2xi32, strided<[16, 4, 1]>> {regionfuzz.layout = strided<[16, 4, 1]>, regionfuzz.value = dense<0> : tensor<2x4x2xi32>}, %arg1: vector<2x2x2xi32> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi32>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c1, %c0, %c0_0] {in_bounds = [false, true, true]} : vector<2x2x2xi32>, memref<?x?x2xi32, strided<[16, 4, 1]>>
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
