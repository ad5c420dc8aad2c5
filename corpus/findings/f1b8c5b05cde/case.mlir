// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3315004663
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: i32 {regionfuzz.value = 4 : i32}, %arg3: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    %1 = vector.transfer_read %0[%c0], %arg2 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %2 = vector.transfer_write %1, %arg3[%c0], %arg4 : vector<2xi32>, tensor<2xi32>
    return %2 : tensor<2xi32>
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
