// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, 2, 2, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x4x4x2xf32>, %arg1: tensor<2x2x4xf32>, %arg2: f32, %arg3: tensor<2x2x1x4xf32>) -> tensor<2x2x1x4xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = linalg.fill ins(%cst : f32) outs(%arg3 : tensor<2x2x1x4xf32>) -> tensor<2x2x1x4xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : tensor<2x4x4x2xf32>, tensor<2x2x4xf32>) outs(%0 : tensor<2x2x1x4xf32>) attrs =  {target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = arith.addf %arg2, %out : f32
      linalg.yield %2 : f32
    } -> tensor<2x2x1x4xf32>
    return %1 : tensor<2x2x1x4xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]], [[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]]> : tensor<2x4x4x2xf32>
    %cst_0 = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]> : tensor<2x2x4xf32>
    %cst_1 = arith.constant 6.000000e+00 : f32
    %cst_2 = arith.constant dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]]]> : tensor<2x2x1x4xf32>
    %0 = call @f0(%cst, %cst_0, %cst_1, %cst_2) : (tensor<2x4x4x2xf32>, tensor<2x2x4xf32>, f32, tensor<2x2x1x4xf32>) -> tensor<2x2x1x4xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x1x4xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<2x2x1x4xf32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<2x2x1x4xf32>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_5 = tensor.dim %0, %c3 : tensor<2x2x1x4xf32>
          scf.for %arg3 = %c0 to %dim_5 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<2x2x1x4xf32>
            vector.print %extracted : f32
          }
        }
      }
    }
    return
  }
}

// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
// CHECK: 24
