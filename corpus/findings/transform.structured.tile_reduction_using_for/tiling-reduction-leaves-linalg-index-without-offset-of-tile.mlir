// regionfuzz-fault: version=1
// fault: Tiling a reduction leaves `linalg.index` without the offset of its tile.
// upstream: 188261

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3861095913
// id: "390278fbd8eb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 1 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addf","linalg.generic","linalg.index"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<3x3xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]]> : tensor<3x3xf32>}, %arg1: tensor<3xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf32>}) -> tensor<3xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<3x3xf32>) outs(%arg1 : tensor<3xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %out: f32):
      %1 = linalg.index 1 : index
      %2 = arith.index_castui %1 : index to i32
      %3 = arith.sitofp %2 : i32 to f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3427758350
// id: "ced1f4ba7a24"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 3 of 'linalg.generic'"
// firstDifference.expected: "-3"
// firstDifference.after: "argument 3 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","linalg.index"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: tensor<i32> {regionfuzz.value = dense<-3> : tensor<i32>}, %arg3: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}) -> tensor<i32> {
    %c-2 = arith.constant -2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["reduction"]} ins(%arg3, %arg0, %arg1 : tensor<?xi16>, tensor<2xi16>, tensor<2xi16>) outs(%arg2 : tensor<i32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.addi %1, %c-2 : index
      %3 = arith.index_cast %2 : index to i32
      %4 = arith.muli %3, %out : i32
      linalg.yield %4 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
