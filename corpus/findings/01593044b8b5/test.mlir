// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 + d6, d3 + d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<?x2x2x4x?xi8>, %arg2: index, %arg3: index, %arg4: tensor<2x2x2x2x?xi8>) -> tensor<?x1x?x2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = tensor.empty(%arg3, %arg2) : tensor<?x1x?x2x2xi32>
    %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<?x1x?x2x2xi32>) -> tensor<?x1x?x2x2xi32>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg1, %arg4, %arg0, %arg0 : tensor<?x2x2x4x?xi8>, tensor<2x2x2x2x?xi8>, i32, i32) outs(%1 : tensor<?x1x?x2x2xi32>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %3 = arith.extui %in : i8 to i32
      %4 = arith.subi %3, %in_1 : i32
      %5 = arith.extsi %in_0 : i8 to i32
      %6 = arith.subi %5, %in_2 : i32
      %7 = arith.muli %4, %6 : i32
      %8 = arith.addi %out, %7 : i32
      linalg.yield %8 : i32
    } -> tensor<?x1x?x2x2xi32>
    return %2 : tensor<?x1x?x2x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<[[[[[-2, 7], [5, 4], [0, 5], [1, 7]], [[6, 8], [0, 4], [1, 9], [6, 9]]], [[[0, 0], [3, 1], [1, -1], [1, 8]], [[0, 9], [7, 0], [0, 3], [-1, 2]]]], [[[[0, 3], [-1, 0], [7, -2], [4, 5]], [[9, 0], [5, 5], [7, 7], [7, 6]]], [[[9, 0], [-2, -1], [2, 1], [-1, 5]], [[5, 9], [1, 7], [0, 7], [-2, 1]]]]]> : tensor<2x2x2x4x2xi8>
    %cast = tensor.cast %cst : tensor<2x2x2x4x2xi8> to tensor<?x2x2x4x?xi8>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant dense<[[[[[4, 7], [0, -128]], [[-9, 3], [4, 4]]], [[[1, 0], [6, 8]], [[5, 9], [3, 4]]]], [[[[2, 0], [3, 0]], [[7, 6], [3, 6]]], [[[3, 0], [6, 3]], [[0, 7], [0, 1]]]]]> : tensor<2x2x2x2x2xi8>
    %cast_1 = tensor.cast %cst_0 : tensor<2x2x2x2x2xi8> to tensor<2x2x2x2x?xi8>
    %0 = call @f0(%c1_i32, %cast, %c1, %c2, %cast_1) : (i32, tensor<?x2x2x4x?xi8>, index, index, tensor<2x2x2x2x?xi8>) -> tensor<?x1x?x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x1x?x2x2xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<?x1x?x2x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %dim_3 = tensor.dim %0, %c2 : tensor<?x1x?x2x2xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<?x1x?x2x2xi32>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<?x1x?x2x2xi32>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<?x1x?x2x2xi32>
              vector.print %extracted : i32
            }
          }
        }
      }
    }
    return
  }
}

// CHECK: 801
// CHECK: 871
// CHECK: 578
// CHECK: 947
// CHECK: -455
// CHECK: 2810
// CHECK: 2310
// CHECK: 2018
