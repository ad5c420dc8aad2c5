// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3460497992
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = 9 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = -1 : index}, %arg4: index {regionfuzz.value = -1 : index}) -> index {
    %0 = affine.for %arg5 = 0 to %arg3 iter_args(%arg6 = %arg0) -> (index) {
      %1 = arith.addi %arg1, %arg2 : index
      affine.yield %arg4 : index
    } {regionfuzz.target}
    return %0 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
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
