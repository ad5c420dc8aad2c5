// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3226796249
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 4.000000e+00 : f32}, %arg1: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}, %arg3: f32 {regionfuzz.value = 0.000000e+00 : f32}) -> f32 {
    %0:2 = affine.for %arg4 = 0 to 4 iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (f32, f32) {
      affine.store %arg2, %arg1[%arg4] : memref<5xi32>
      affine.yield %arg5, %arg3 : f32, f32
    } {regionfuzz.target}
    return %0#0 : f32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 3 : i64} : !transform.any_op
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
