// regionfuzz-fault: version=1
// fault: A producer with several uses is fused below one of them.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=3044076839
// id: "ab66d3b1d3df"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))"
// blame: "TestMultiUseProducerFusion"
// function: "mlir::linalg::fuseElementwiseOps"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TestMultiUseProducerFusion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d4, d2 * 2, d3)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d4, d5)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<3x2x2x4xi32>, %arg1: tensor<16xi32>, %arg2: tensor<4x2x2xi32>, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: tensor<3x2x2x4xi32>) -> (tensor<3x4x1x4xi32>, tensor<16xi32>) {
    %cst = arith.constant dense<0> : tensor<3x4x1x4xi32>
    %cst_0 = arith.constant dense<1> : tensor<16xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg0 : tensor<3x2x2x4xi32>, tensor<3x2x2x4xi32>) outs(%arg6 : tensor<3x2x2x4xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %arg5 : i32
    } -> tensor<3x2x2x4xi32>
    %collapsed = tensor.collapse_shape %0 [[0, 1, 2], [3]] : tensor<3x2x2x4xi32> into tensor<12x4xi32>
    %collapsed_1 = tensor.collapse_shape %collapsed [[0, 1]] : tensor<12x4xi32> into tensor<48xi32>
    %expanded = tensor.expand_shape %collapsed_1 [[0, 1]] output_shape [16, 3] : tensor<48xi32> into tensor<16x3xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map2], iterator_types = ["parallel", "reduction"]} ins(%expanded, %arg1 : tensor<16x3xi32>, tensor<16xi32>) outs(%cst_0 : tensor<16xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<16xi32>
    %2 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%0, %arg2 : tensor<3x2x2x4xi32>, tensor<4x2x2xi32>) outs(%cst : tensor<3x4x1x4xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<3x4x1x4xi32>
    return %2, %1 : tensor<3x4x1x4xi32>, tensor<16xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=1842476969
// id: "82184eb3cd34"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-multiuse-producer}))"
// blame: "TestMultiUseProducerFusion"
// function: "mlir::linalg::fuseElementwiseOps"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TestMultiUseProducerFusion: mlir::linalg::fuseElementwiseOps"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::fuseElementwiseOps"
// signature.context: ["a structured op","scf.for"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<i16>, %arg2: i1, %arg3: tensor<2x2xi16>, %arg4: tensor<2x?xi16>, %arg5: tensor<2x?xi16>) -> tensor<2x?xi16> {
    %c3 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg4, %arg0 : tensor<2x?xi16>, tensor<2xi16>) outs(%arg3 : tensor<2x2xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %out : i16
    } -> tensor<2x2xi16>
    %1 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %arg1, %0 : tensor<2x2xi16>, tensor<i16>, tensor<2x2xi16>) outs(%arg5 : tensor<2x?xi16>) {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i16):
      %2 = scf.for %arg6 = %c-1 to %c3 step %c3 iter_args(%arg7 = %arg2) -> (i1) {
        scf.yield %arg7 : i1
      }
      %3 = arith.extsi %2 : i1 to i16
      linalg.yield %3 : i16
    } -> tensor<2x?xi16>
    return %1 : tensor<2x?xi16>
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
