// regionfuzz-fault: version=1
// fault: Folding a sum into a contraction whose destination is a block argument crashes.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1099606792
// id: "9779c1a40f57"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_add_into_dest: FoldAddIntoDest"
// function: "mlir::transform::ApplyPatternsOp::applyToOne"
// source: "TransformOps.cpp (MLIRTransformDialect)"
// ops: 25
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldAddIntoDest: mlir::transform::ApplyPatternsOp::applyToOne"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op","scf.forall","tensor.parallel_insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x2xi32>, %arg3: i32, %arg4: i32, %arg5: tensor<2x2xi32>) {
    %0 = scf.forall (%arg6) in (3) shared_outs(%arg7 = %arg1) -> (tensor<2xi32>) {
      %cst = arith.constant dense<0> : tensor<2x2xi32>
      %1 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %cst : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
      %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
      %2 = linalg.add ins(%1, %cst_0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg5 : tensor<2x2xi32>) -> tensor<2x2xi32>
      %cst_1 = arith.constant dense<0> : tensor<2x2xi32>
      %cst_2 = arith.constant dense<0> : tensor<i32>
      %3 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%2, %cst_1 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%cst_2 : tensor<i32>) {
      ^bb0(%in: i32, %in_3: i32, %out: i32):
        linalg.yield %arg3 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i32>
      %from_elements = tensor.from_elements %extracted : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg7[%arg6] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_add_into_dest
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
