// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3744181044
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<4xi8>, %arg1: i8) -> vector<2x2xi8> {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 2] : memref<4xi8> into memref<2x2xi8>
    %0 = vector.transfer_read %expand_shape[%c0, %c0], %arg1 {in_bounds = [false, true]} : memref<2x2xi8>, vector<2x2xi8>
    return %0 : vector<2x2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.fold_memref_alias_ops
      } : !transform.any_op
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
