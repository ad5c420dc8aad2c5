// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5, d2 + d6, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x5x4x1xi8>, %arg2: tensor<2x2x1x1xi8>, %arg3: tensor<2x2x2x1x1xi32>) -> tensor<2x2x2x1x1xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x5x4x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%arg3 : tensor<2x2x2x1x1xi32>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x2x1x1xi32>
    return %0 : tensor<2x2x2x1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c7_i32 = arith.constant 7 : i32
    %cst = arith.constant dense<0> : tensor<2x5x4x1xi8>
    %cst_0 = arith.constant dense<[[[[2]], [[9]]], [[[2]], [[-70]]]]> : tensor<2x2x1x1xi8>
    %cst_1 = arith.constant dense<0> : tensor<2x2x2x1x1xi32>
    %0 = call @f0(%c7_i32, %cst, %cst_0, %cst_1) : (i32, tensor<2x5x4x1xi8>, tensor<2x2x1x1xi8>, tensor<2x2x2x1x1xi32>) -> tensor<2x2x2x1x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2x1x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x2x2x1x1xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x2x2x1x1xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<2x2x2x1x1xi32>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<2x2x2x1x1xi32>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<2x2x2x1x1xi32>
              vector.print %extracted : i32
            }
          }
        }
      }
    }
    return
  }
}

// CHECK: -1197
// CHECK: -1197
// CHECK: -1197
// CHECK: -1197
// CHECK: -1197
// CHECK: -1197
// CHECK: -1197
// CHECK: -1197
