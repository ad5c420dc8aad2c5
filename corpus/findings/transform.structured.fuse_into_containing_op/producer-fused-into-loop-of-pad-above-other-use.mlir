// regionfuzz-fault: version=1
// fault: A producer is fused into the loop of a pad, above its other use.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4025580584
// id: "d82529f835d3"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2 + d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d2, d0)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<3x1x2x1xf32>, %arg2: f32, %arg3: tensor<3xf32>, %arg4: tensor<3x3xf32>, %arg5: tensor<2x3xf32>, %arg6: f32, %arg7: f32) -> (tensor<2x3xf32>, tensor<6x5x3x1xf32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg4, %arg0 : tensor<3x3xf32>, tensor<2xf32>) outs(%arg1 : tensor<3x1x2x1xf32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg7 : f32
    } -> tensor<3x1x2x1xf32>
    %padded = tensor.pad %0 low[0, 3, 1, 0] high[3, 1, 0, 0] {
    ^bb0(%arg8: index, %arg9: index, %arg10: index, %arg11: index):
      tensor.yield %arg2 : f32
    } {regionfuzz.target} : tensor<3x1x2x1xf32> to tensor<6x5x3x1xf32>
    %1 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%0, %arg3 : tensor<3x1x2x1xf32>, tensor<3xf32>) outs(%arg5 : tensor<2x3xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg6 : f32
    } -> tensor<2x3xf32>
    return %1, %padded : tensor<2x3xf32>, tensor<6x5x3x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
