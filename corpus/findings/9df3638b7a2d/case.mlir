// regionfuzz: version=1 subject=mlir/transform-interpreter seed=194193828
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: memref<2x2x2xi32>, %arg1: memref<2x2x1x1x2xi32>) {
    linalg.broadcast ins(%arg0 : memref<2x2x2xi32>) outs(%arg1 : memref<2x2x1x1x2xi32>) dimensions = [2, 3]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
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
