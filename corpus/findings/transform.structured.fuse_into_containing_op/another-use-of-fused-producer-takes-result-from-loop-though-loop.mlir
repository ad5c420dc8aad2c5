// regionfuzz-fault: version=1
// fault: Another use of a fused producer takes its result from the loop, though the loop is empty and computes none of it.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2000565448
// id: "76d1985372bb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::transform::FuseIntoContainingOp::apply"
// source: "LinalgTransformOps.cpp (MLIRLinalgTransformOps)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : i8) outs(%arg5 : tensor<?xi8`"
// firstDifference.expected: "-1 in element 0"
// firstDifference.after: "`%2:2 = scf.forall (%arg6) in (%dim_1) shared_outs(%arg7 = %1, %arg8 = %arg5) -> (tensor<?x?xi8>, tensor<?xi8>) {...}`"
// firstDifference.actual: "0 in element 0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","tensor.empty"]
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> ()>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 9 : i8}, %arg1: index {regionfuzz.value = 7 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i8 {regionfuzz.value = -1 : i8}, %arg4: i8 {regionfuzz.value = -1 : i8}, %arg5: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<7xi8>}) -> (tensor<?x?xi8>, tensor<?xi8>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg0 : i8) outs(%arg5 : tensor<?xi8>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg4 : i8
    } -> tensor<?xi8>
    %1 = tensor.empty(%arg2, %arg1) : tensor<?x?xi8>
    %2 = linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel"]} ins(%0, %arg0 : tensor<?xi8>, i8) outs(%1 : tensor<?x?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<?x?xi8>
    return %2, %0 : tensor<?x?xi8>, tensor<?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
