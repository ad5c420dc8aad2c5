// regionfuzz-fault: version=1
// fault: A pack whose destination is made independent of the loop crashes in its fold.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=878771163
// id: "5dfe46ac0231"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::linalg::PackOp::fold"
// function: "mlir::linalg::PackOp::fold"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::PackOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["linalg.pack","scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi32>, %arg1: tensor<4x4xi32>, %arg2: index) -> tensor<2x2x2x2xi32> {
    %c0_i8 = arith.constant 0 : i8
    %c8_i8 = arith.constant 8 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg3 = %c0_i8 to %c8_i8 step %c1_i8 iter_args(%arg4 = %arg0) -> (tensor<2x2x2x2xi32>)  : i8 {
      %1 = tensor.empty(%arg2) {regionfuzz.target} : tensor<2x?x2x2xi32>
      %pack = linalg.pack %arg1 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %1 : tensor<4x4xi32> -> tensor<2x?x2x2xi32>
      %cast = tensor.cast %pack : tensor<2x?x2x2xi32> to tensor<2x2x2x2xi32>
      scf.yield %cast : tensor<2x2x2x2xi32>
    }
    return %0 : tensor<2x2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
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
