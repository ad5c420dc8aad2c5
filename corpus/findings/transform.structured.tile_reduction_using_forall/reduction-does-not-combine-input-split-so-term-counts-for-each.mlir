// regionfuzz-fault: version=1
// fault: A reduction that does not combine its input is split, so that its term counts for each thread.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=144810937
// id: "d32ea4d095f1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}, %arg1: tensor<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg2: tensor<2x2xi16> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>}, %arg3: i16 {regionfuzz.value = 1 : i16}) -> tensor<2x2xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg1, %arg0 : tensor<2x2x2xi16>, tensor<2x2xi16>) outs(%arg2 : tensor<2x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      %1 = arith.addi %arg3, %out : i16
      linalg.yield %1 : i16
    } -> tensor<2x2xi16>
    return %0 : tensor<2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
