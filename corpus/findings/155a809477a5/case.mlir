// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2177668984
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = -2 : index}) {
    %c-1317624576693539401 = arith.constant -1317624576693539401 : index
    %c5113435562119037309 = arith.constant 5113435562119037309 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c-1317624576693539401 to %c5113435562119037309 step %c5270498306774157604 {
      memref.store %arg1, %arg0[%c0] : memref<2xindex>
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
