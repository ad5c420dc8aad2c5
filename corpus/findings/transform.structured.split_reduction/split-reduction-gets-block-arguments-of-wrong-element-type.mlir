// regionfuzz-fault: version=1
// fault: The split reduction gets block arguments of the wrong element type.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1281959393
// id: "b725869d203c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.symptom: "expected type of bb argument #_ _ to match element or self type of the corresponding operand _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x6xi16>, %arg1: tensor<2x6x2xi16>, %arg2: tensor<2x2x2xi16>) -> tensor<2x2x2xi16> {
    %0 = linalg.batch_matmul {regionfuzz.target} ins(%arg0, %arg1 : tensor<2x2x6xi16>, tensor<2x6x2xi16>) outs(%arg2 : tensor<2x2x2xi16>) -> tensor<2x2x2xi16>
    return %0 : tensor<2x2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 3 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
