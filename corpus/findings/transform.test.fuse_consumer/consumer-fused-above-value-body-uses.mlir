// regionfuzz-fault: version=1
// fault: A consumer is fused above a value that its body uses.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3039573313
// id: "994c7f5c7374"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.test.fuse_consumer"
// function: "tileAndFuseConsumerOfSlicesImpl"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.test.fuse_consumer"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2x2xi32>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32) -> (tensor<2x2x2xi32>, tensor<2x2x2xi32>) {
    %cst = arith.constant dense<2> : tensor<2x2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2xi32>) outs(%arg1 : tensor<2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2xi32>) outs(%cst : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<2x2x2xi32>
    %c10_i32 = arith.constant 10 : i32
    %2 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<2x2xi32>) outs(%arg2 : tensor<2x2x2xi32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i32, %out: i32):
      %3 = arith.subi %c10_i32, %arg5 : i32
      linalg.yield %arg6 : i32
    } -> tensor<2x2x2xi32>
    return %1, %2 : tensor<2x2x2xi32>, tensor<2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_consumer, %result_loops = transform.test.fuse_consumer %1 into(%forall_op) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
