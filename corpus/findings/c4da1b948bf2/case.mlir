// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3856309363
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: index) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg0) -> (index) {
          %1 = arith.cmpi slt, %arg4, %arg2 : index
          affine.yield %arg4 : index
        }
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
