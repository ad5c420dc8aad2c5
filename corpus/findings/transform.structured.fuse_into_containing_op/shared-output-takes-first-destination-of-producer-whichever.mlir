// regionfuzz-fault: version=1
// fault: The shared output takes the first destination of a producer, whichever of its results is fused.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3465540320
// id: "5cc88dc0b2c4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], itera`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%1 = scf.forall (%arg4) in (1) shared_outs(%arg5 = %arg1) -> (tensor<2x2x1xi32>) {...}`"
// firstDifference.actual: "0 in element 0"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1xi32>}, %arg2: tensor<2x2x1xi32> {regionfuzz.value = dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<2x2x1xi32> {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %arg0, %cst : tensor<2x2x1xi32>, tensor<2x2xi32>, tensor<2xi32>) outs(%arg1, %arg2 : tensor<2x2x1xi32>, tensor<2x2x1xi32>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32, %out_2: i32):
      linalg.yield %arg3, %out_2 : i32, i32
    } -> (tensor<2x2x1xi32>, tensor<2x2x1xi32>)
    %c1_i32 = arith.constant 1 : i32
    %1 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0#1, %c1_i32 : tensor<2x2x1xi32>, i32) outs(%0#1 : tensor<2x2x1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<2x2x1xi32>
    return %1 : tensor<2x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=320504135
// id: "ac89946dba61"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse_into_containing_op"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%0#1, %0`"
// firstDifference.expected: "9 in element 0"
// firstDifference.after: "`%1 = scf.forall (%arg3) in (%dim) shared_outs(%arg4 = %arg1) -> (tensor<?xi16>) {...}`"
// firstDifference.actual: "0 in element 0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse_into_containing_op"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<?xi16> {regionfuzz.value = dense<[9, 1, 4, 3, 18078, 29032, 3]> : tensor<7xi16>}, %arg1: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<7xi16>}, %arg2: i16 {regionfuzz.value = 1 : i16}) -> tensor<?xi16> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<?xi16>) outs(%arg1, %arg0 : tensor<?xi16>, tensor<?xi16>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i16, %out: i16, %out_0: i16):
      linalg.yield %arg2, %in : i16, i16
    } -> (tensor<?xi16>, tensor<?xi16>)
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%0#1, %0#1 : tensor<?xi16>, tensor<?xi16>) outs(%0#1 : tensor<?xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %out : i16
    } -> tensor<?xi16>
    return %1 : tensor<?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
