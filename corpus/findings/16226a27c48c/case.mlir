// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4131199486
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  func.func @f1() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg0 = %c0 to %c2 step %c2_0 {
      %0 = affine.min #map(%c2, %arg0) {regionfuzz.target}
      %1 = arith.remsi %0, %0 : index
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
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
