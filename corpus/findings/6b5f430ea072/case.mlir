// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4055077343
// RUN: regionfuzz replay --no-baseline %s
#set = affine_set<(d0) : (-d0 >= 0)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}, %arg1: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg2: i8 {regionfuzz.value = -1 : i8}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg0) -> (i8) {
        %1 = affine.if #set(%arg4) -> i8 {
          affine.yield %arg2 : i8
        } else {
          affine.yield %arg5 : i8
        }
        affine.store %1, %arg1[%arg3, %arg4] : memref<4x4xi8>
        affine.yield %1 : i8
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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
