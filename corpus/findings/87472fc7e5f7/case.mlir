// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1698597623
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (5, d1)>
module {
  func.func @f0() -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg0 = %c0 to %c4 step %c4 iter_args(%arg1 = %c1) -> (index) {
      %1 = affine.min #map(%c4, %arg0) {regionfuzz.target}
      scf.yield %1 : index
    }
    return %0 : index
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
