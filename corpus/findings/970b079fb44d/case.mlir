// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1336501032
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 2 : i32}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: index {regionfuzz.value = 1 : index}) -> index {
    %0:2 = affine.for %arg5 = 3 to 6 step 2 iter_args(%arg6 = %arg3, %arg7 = %arg0) -> (index, index) {
      affine.store %arg2, %arg1[%arg5 - 2] : memref<4xi32>
      affine.yield %arg4, %arg6 : index, index
    } {regionfuzz.target}
    return %0#1 : index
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
