// regionfuzz-fault: version=1
// fault: An unpack that is fused and yielded gets a destination of another type than its result.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1708022860
// id: "6fb1f71a8d10"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_and_yield"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_and_yield"
// signature.symptom: "failed to verify that result type matches type of dest"
// signature.context: ["a structured op","linalg.unpack"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x6x4xf64>, %arg1: tensor<1x24xf64>, %arg2: tensor<2x24x1xf64>, %arg3: f64, %arg4: tensor<24x1xf64>) -> (tensor<2x24x1xf64>, tensor<1x24xf64>) {
    %unpack = linalg.unpack %arg0 outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<1x6x4xf64> -> tensor<1x24xf64>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%unpack : tensor<1x24xf64>) outs(%arg4 : tensor<24x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %arg3 : f64
    } -> tensor<24x1xf64>
    %broadcasted = linalg.broadcast ins(%0 : tensor<24x1xf64>) outs(%arg2 : tensor<2x24x1xf64>) dimensions = [0]  {regionfuzz.target}
    return %broadcasted, %unpack : tensor<2x24x1xf64>, tensor<1x24xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transfomed, %loops:3 = transform.test.fuse_and_yield %0 [2, 2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
