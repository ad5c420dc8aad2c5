// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4 * 2, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: tensor<2x1x2x2xi8>, %arg2: i32, %arg3: tensor<2x2x1x2xi32>) -> tensor<2x2x1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2xi8>, tensor<2x1x2x2xi8>, i32, i32) outs(%arg3 : tensor<2x2x1x2xi32>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %1 = arith.extsi %in : i8 to i32
      %2 = arith.subi %1, %in_1 : i32
      %3 = arith.extui %in_0 : i8 to i32
      %4 = arith.subi %3, %in_2 : i32
      %5 = arith.muli %2, %4 : i32
      %6 = arith.addi %out, %5 : i32
      linalg.yield %6 : i32
    } -> tensor<2x2x1x2xi32>
    return %0 : tensor<2x2x1x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[1, 1], [6, -23]], [[-2, 9], [-2, -128]]], [[[127, -70], [53, 9]], [[72, -128], [-127, 6]]]]> : tensor<2x2x2x2xi8>
    %cst_0 = arith.constant dense<[[[[55, -128], [0, 127]]], [[[-16, 2], [6, 46]]]]> : tensor<2x1x2x2xi8>
    %c-1300934570_i32 = arith.constant -1300934570 : i32
    %cst_1 = arith.constant dense<[[[[-2147483647, 134]], [[1, 2147483647]]], [[[887527532, 1506306033]], [[-1, 289519859]]]]> : tensor<2x2x1x2xi32>
    %0 = call @f0(%cst, %cst_0, %c-1300934570_i32, %cst_1) : (tensor<2x2x2x2xi8>, tensor<2x1x2x2xi8>, i32, tensor<2x2x1x2xi32>) -> tensor<2x2x1x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x1x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x2x1x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x2x1x2xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<2x2x1x2xi32>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<2x2x1x2xi32>
            vector.print %extracted : i32
          }
        }
      }
    }
    return
  }
}

// CHECK: 1511511493
// CHECK: 23913296
// CHECK: 597002577
// CHECK: -890588861
// CHECK: -1516869474
// CHECK: -238175709
// CHECK: -933983917
// CHECK: 15447503
