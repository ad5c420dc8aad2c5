// regionfuzz-fault: version=1
// fault: A fused producer with several results is used outside the loop that computes it.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1660246126
// id: "5db7019500ce"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op","linalg.pack","linalg.unpack"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: tensor<2x3xi32>, %arg1: tensor<i32>, %arg2: tensor<2xi32>, %arg3: tensor<6x1xi32>, %arg4: i32, %arg5: i32, %arg6: tensor<3x2xi32>, %arg7: tensor<2x3xi32>, %arg8: tensor<2x1x3xi32>) -> tensor<2x3xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map1, #map3], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg0, %arg1 : tensor<2xi32>, tensor<2x3xi32>, tensor<i32>) outs(%arg7, %arg6 : tensor<2x3xi32>, tensor<3x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32, %out_2: i32):
      linalg.yield %arg5, %arg4 : i32, i32
    } -> (tensor<2x3xi32>, tensor<3x2xi32>)
    %pack = linalg.pack %0#1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [3] into %arg8 : tensor<3x2xi32> -> tensor<2x1x3xi32>
    %unpack = linalg.unpack %pack outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [3] into %arg3 {regionfuzz.target} : tensor<2x1x3xi32> -> tensor<6x1xi32>
    return %0#0 : tensor<2x3xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops = transform.test.fuse_and_yield %0 [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
