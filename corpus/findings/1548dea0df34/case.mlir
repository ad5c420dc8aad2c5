// regionfuzz: version=1 subject=mlir/transform-interpreter seed=389040155
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg1: i8 {regionfuzz.value = 6 : i8}, %arg2: i8 {regionfuzz.value = 1 : i8}) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg2, %arg5 = %arg1) -> (i8, i8) {
      %1:2 = scf.for %arg6 = %c0_0 to %c3 step %c1_1 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i8, i8) {
        memref.store %arg4, %arg0[%arg3, %arg6] : memref<4x4xi8>
        scf.yield %arg8, %arg7 : i8, i8
      }
      scf.yield %1#0, %1#1 : i8, i8
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
