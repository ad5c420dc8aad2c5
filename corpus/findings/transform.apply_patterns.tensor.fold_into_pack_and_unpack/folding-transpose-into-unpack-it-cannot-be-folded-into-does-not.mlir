// regionfuzz-fault: version=1
// fault: Folding a transpose into an unpack that it cannot be folded into does not converge.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2119020175
// id: "8acec401d6da"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.tensor.fold_into_pack_and_unpack"
// signature.context: ["a structured op","linalg.unpack"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<?xf64>, %arg2: tensor<2x2xf64>) -> tensor<?xf64> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2xf64>) outs(%arg2 : tensor<2x2xf64>) permutation = [1, 0]
    %unpack = linalg.unpack %transposed outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<2x2xf64> -> tensor<?xf64>
    return %unpack : tensor<?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
