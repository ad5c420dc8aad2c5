// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2752269606
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<5x5xi8> {regionfuzz.value = dense<0> : tensor<5x5xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: index {regionfuzz.value = 5 : index}) {
    %c3_i8 = arith.constant 3 : i8
    affine.for %arg3 = 0 to 4 {
      %0 = affine.for %arg4 = 0 to #map(%arg2) iter_args(%arg5 = %arg1) -> (i8) {
        %1 = arith.shli %arg5, %c3_i8 : i8
        affine.store %1, %arg0[%arg3, 1] : memref<5x5xi8>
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
