// regionfuzz-fault: version=1
// fault: A fused producer changes the type of a shared output, and not that of its argument.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=700384278
// id: "e5c4a448e211"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "type mismatch between _-th output and corresponding block argument"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2x2xf64>, %arg2: tensor<2x2x2xi32>, %arg3: tensor<2x2x2xi32>, %arg4: tensor<2x2x2xf64>, %arg5: f64, %arg6: f64, %arg7: i32) {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<2x2x2xi32>) outs(%arg3, %arg4 : tensor<2x2x2xi32>, tensor<2x2x2xf64>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i32, %out: i32, %out_0: f64):
      linalg.yield %arg7, %arg6 : i32, f64
    } -> (tensor<2x2x2xi32>, tensor<2x2x2xf64>)
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0#1, %arg0, %arg1 : tensor<2x2x2xf64>, tensor<2xf64>, tensor<2x2xf64>) outs(%0#1 : tensor<2x2x2xf64>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg5 : f64
    } -> tensor<2x2x2xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
