// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5 * 2, d2 + d6, d3 + d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i64, %arg1: tensor<?x?x2x?x2xi32>, %arg2: index, %arg3: tensor<?x2x2x2x1xi32>) -> tensor<2x2x?x?x1xi64> {
    %c1 = arith.constant 1 : index
    %0 = tensor.empty(%c1, %arg2) : tensor<2x2x?x?x1xi64>
    %1 = linalg.fill ins(%arg0 : i64) outs(%0 : tensor<2x2x?x?x1xi64>) -> tensor<2x2x?x?x1xi64>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg1, %arg3 : tensor<?x?x2x?x2xi32>, tensor<?x2x2x2x1xi32>) outs(%1 : tensor<2x2x?x?x1xi64>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %3 = arith.extui %in : i32 to i64
      %4 = arith.extsi %in_0 : i32 to i64
      %5 = arith.muli %3, %4 : i64
      %6 = arith.addi %out, %5 : i64
      linalg.yield %6 : i64
    } -> tensor<2x2x?x?x1xi64>
    return %2 : tensor<2x2x?x?x1xi64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant dense<[[[[[0, 9], [8, 8], [0, -2], [9, 4], [2, 1]], [[8, 1], [6, 9], [3, 4], [0, 5], [1, -2]]], [[[6, 0], [3, -2], [1, -2], [2, 5], [5, 1]], [[8, 7], [7, 3], [-2, -2], [5, 0], [-2, 5]]], [[[4, 8], [8, 5], [6, 0], [2, 6], [-2, 7]], [[4, 6], [0, 9], [2, 5], [-2, -2], [-1, 7]]], [[[3, 6], [-1, 4], [6, 7], [-1, 0], [3, 5]], [[4, -1], [-1, 5], [6, -2], [1, -1], [3, 8]]], [[[4, 2], [4, 9], [2, 2], [3, 8], [2, 1]], [[0, 0], [1, 0], [1, 3], [9, -2], [8, 5]]], [[[5, 1], [9, 1], [7, 1], [1, 0], [5, 2]], [[5, 1], [3, 3], [0, 0], [3, -2], [8, 9]]], [[[1, 9], [8, 1], [7, -2], [3, 4], [3, 4]], [[0, 0], [7, 5], [1, 8], [2, -1], [-1, 2]]], [[[1, 5], [2, 3], [0, 5], [2, 0], [-1, 1]], [[3, -2], [2, 4], [6, 1], [0, 2], [9, 6]]], [[[6, 1], [3, 1], [-2, 3], [4, 9], [-2, 7]], [[3, 9], [7, -1], [1, 2], [9, 3], [4, 9]]], [[[4, 3], [-2, 9], [3, -1], [-1, 6], [-2, 3]], [[1, 6], [5, -1], [9, 7], [6, 2], [8, 2]]], [[[0, 0], [2, 5], [9, 5], [8, 5], [1, -1]], [[8, 0], [8, 2], [1, 9], [2, 1], [-1, 0]]], [[[0, 7], [7, 1], [0, 5], [0, 0], [2, 8]], [[0, 5], [0, 8], [3, -1], [2, -1], [5, 1]]], [[[-1, 7], [7, 9], [6, 5], [2, 7], [3, 9]], [[8, 4], [0, 2], [2, 5], [-2, 1], [6, 4]]], [[[0, 8], [4, 0], [5, 5], [5, 0], [2, 0]], [[1, 6], [-1, 0], [7, 8], [8, -1], [-2, 8]]]], [[[[7, 0], [3, 5], [-1, -1], [7, 0], [-1, 0]], [[4, 6], [-2, -1], [3, 6], [3, 1], [1, 0]]], [[[0, 3], [-1, 9], [-1, 0], [1, 0], [2, 8]], [[4, 4], [7, -2], [9, 3], [0, -2], [-1, 9]]], [[[1, 4], [2, 3], [1, 1], [7, 1], [6, 3]], [[1, 7], [0, 3], [1, 0], [7, 7], [-1, 1]]], [[[0, 3], [9, 7], [3, 0], [6, 6], [2, 4]], [[5, 9], [7, 5], [6, 9], [8, 3], [0, -1]]], [[[2, 5], [-2, 5], [-1, 1], [0, 6], [6, -1]], [[1, 0], [9, 3], [-1, -1], [0, 4], [4, 7]]], [[[7, 0], [7, -2], [7, 1], [4, 9], [0, -2]], [[6, 3], [9, 9], [4, 2], [6, 0], [5, -1]]], [[[1, 1], [3, 0], [0, 1], [1, -2], [2, -2]], [[8, 5], [-2, 2], [5, 2], [9, -2], [0, 4]]], [[[1, 4], [0, 2], [4, -2], [2, 0], [0, -1]], [[8, 8], [3, 5], [0, 5], [9, 1], [9, 0]]], [[[5, 7], [0, 5], [4, 6], [-1, 2], [1, 6]], [[3, 0], [1, 1], [6, 4], [9, -2], [3, 0]]], [[[4, 6], [-1, 9], [8, 0], [-2, 2], [0, 1]], [[-2, -1], [1, 6], [-1, 1], [-1, 1], [3, 3]]], [[[-1, 2], [9, 4], [-2, 5], [1, 5], [7, 5]], [[9, -2], [8, 0], [4, 6], [2, 6], [4, 7]]], [[[-1, 8], [5, -2], [9, 4], [-2, 0], [6, 6]], [[8, 7], [0, 2], [5, -1], [8, 9], [5, 1]]], [[[6, 0], [1, 4], [0, 1], [2, 1], [8, 2]], [[-2, 3], [-1, 8], [1, -1], [9, 6], [3, 9]]], [[[7, 1], [9, 4], [9, 8], [2, 2], [2, 0]], [[9, 7], [1, -2], [3, 0], [8, 8], [8, 0]]]]]> : tensor<2x14x2x5x2xi32>
    %cast = tensor.cast %cst : tensor<2x14x2x5x2xi32> to tensor<?x?x2x?x2xi32>
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant dense<[[[[[8], [4]], [[7], [6]]], [[[1], [3]], [[9], [-1]]]], [[[[3], [3]], [[6], [9]]], [[[4], [5]], [[4], [-1]]]], [[[[4], [9]], [[1], [6]]], [[[-2], [9]], [[-2], [5]]]], [[[[0], [-2]], [[0], [6]]], [[[8], [-1]], [[7], [4]]]], [[[[-2], [2]], [[7], [4]]], [[[9], [6]], [[9], [5]]]], [[[[9], [-2]], [[-2], [2]]], [[[0], [3]], [[6], [2]]]], [[[[-1], [0]], [[1], [2]]], [[[7], [1]], [[1], [3]]]]]> : tensor<7x2x2x2x1xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<7x2x2x2x1xi32> to tensor<?x2x2x2x1xi32>
    %0 = call @f0(%c0_i64, %cast, %c2, %cast_1) : (i64, tensor<?x?x2x?x2xi32>, index, tensor<?x2x2x2x1xi32>) -> tensor<2x2x?x?x1xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x?x?x1xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x2x?x?x1xi64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %dim_3 = tensor.dim %0, %c2 : tensor<2x2x?x?x1xi64>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<2x2x?x?x1xi64>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<2x2x?x?x1xi64>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<2x2x?x?x1xi64>
              vector.print %extracted : i64
            }
          }
        }
      }
    }
    return
  }
}

// CHECK: 17179869997
// CHECK: 107374182989
// CHECK: 141733921215
// CHECK: 176093659803
// CHECK: 154618823084
// CHECK: 176093659585
// CHECK: 206158430837
// CHECK: 176093659695
