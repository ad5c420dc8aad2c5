// regionfuzz-fault: version=1
// fault: A producer that reads its output is fused into a reduction, and so is applied on each step.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2230545621
// id: "4bd564df1fee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-generic-ops}))"
// blame: "FuseElementwiseOps"
// function: "mlir::linalg::fuseElementwiseOps"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 2 of 'linalg.generic'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FuseElementwiseOps"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1)>
#map4 = affine_map<(d0, d1, d2) -> ()>
#map5 = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<9x11xi32>}, %arg2: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<9x11xi32>}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<9xi32>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<11x9xi32>}, %arg5: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}, %arg6: i32 {regionfuzz.value = 1 : i32}) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg6 : i32
      linalg.yield %2 : i32
    } -> tensor<?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3, #map4, #map5, #map2], iterator_types = ["parallel", "reduction", "parallel"]} ins(%0, %arg5, %arg0, %arg4 : tensor<?x?xi32>, tensor<?xi32>, i32, tensor<?x?xi32>) outs(%0 : tensor<?x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %in_2: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-generic-ops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2994091951
// id: "20933737de2c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))"
// blame: "TestMultiUseProducerFusion"
// function: "mlir::linalg::fuseElementwiseOps"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1`"
// firstDifference.expected: "6 in element 0"
// firstDifference.after: "`%0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine`"
// firstDifference.actual: "36 in element 0"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TestMultiUseProducerFusion"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg3: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg4: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg5: f32 {regionfuzz.value = 0xFF800000 : f32}, %arg6: f32 {regionfuzz.value = -0.000000e+00 : f32}, %arg7: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg8: f32 {regionfuzz.value = 6.000000e+00 : f32}) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg7, %arg0 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg3, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
      %2 = arith.mulf %out, %arg8 : f32
      linalg.yield %2, %arg6 : f32, f32
    } -> (tensor<2x2xf32>, tensor<2x2xf32>)
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%0#1, %arg2 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg4 : tensor<2x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg5 : f32
    } -> tensor<2x2xf32>
    return %1, %0#0 : tensor<2x2xf32>, tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
