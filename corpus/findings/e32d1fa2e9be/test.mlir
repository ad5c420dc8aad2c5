// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1x2x2xi32>, %arg1: tensor<1x2x?xi32>, %arg2: tensor<1x?x?xi32>) -> tensor<1x?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x2x2xi32>, tensor<1x2x?xi32>) outs(%arg2 : tensor<1x?x?xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.muli %in, %in_0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<1x?x?xi32>
    return %0 : tensor<1x?x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[127, 729197983], [9, 672341160]]]> : tensor<1x2x2xi32>
    %cst_0 = arith.constant dense<[[[-2147483648, -2], [-2147483642, -932806920]]]> : tensor<1x2x2xi32>
    %cast = tensor.cast %cst_0 : tensor<1x2x2xi32> to tensor<1x2x?xi32>
    %cst_1 = arith.constant dense<[[[-2028399091, 1486241208], [7, 676479534]]]> : tensor<1x2x2xi32>
    %cast_2 = tensor.cast %cst_1 : tensor<1x2x2xi32> to tensor<1x?x?xi32>
    %0 = call @f0(%cst, %cast, %cast_2) : (tensor<1x2x2xi32>, tensor<1x2x?xi32>, tensor<1x?x?xi32>) -> tensor<1x?x?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x?x?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<1x?x?xi32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<1x?x?xi32>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<1x?x?xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: -2028399037
// CHECK: 1680913266
// CHECK: 1886563319
// CHECK: -1225565776
