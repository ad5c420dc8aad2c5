// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3063968657
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = -1 : index}) {
    affine.for %arg2 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
    } {regionfuzz.target}
    return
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
