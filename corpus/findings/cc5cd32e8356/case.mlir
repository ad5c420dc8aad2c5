// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2264930861
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %idx3 = index.constant 3
    %c2 = arith.constant 2 : index
    %idx8 = index.constant 8
    scf.for %arg1 = %c2 to %idx8 step %idx3 {
      %0 = affine.max #map(%idx8, %arg1) {regionfuzz.target}
      %c0 = arith.constant 0 : index
      memref.store %0, %arg0[%c0] : memref<2xindex>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.max"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
