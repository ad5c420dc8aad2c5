// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x4x4xi32>, %arg1: tensor<?x?xi32>, %arg2: tensor<?x4xi32>, %arg3: i32) -> tensor<?x4xi32> {
    %cast = tensor.cast %arg0 : tensor<2x4x4xi32> to tensor<?x?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg1, %arg1, %cast : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x4xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      %1 = arith.addi %arg3, %out : i32
      linalg.yield %1 : i32
    } -> tensor<?x4xi32>
    return %0 : tensor<?x4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x4x4xi32>
    %cst_0 = arith.constant dense<0> : tensor<4x2xi32>
    %cast = tensor.cast %cst_0 : tensor<4x2xi32> to tensor<?x?xi32>
    %cst_1 = arith.constant dense<0> : tensor<4x4xi32>
    %cast_2 = tensor.cast %cst_1 : tensor<4x4xi32> to tensor<?x4xi32>
    %c-2_i32 = arith.constant -2 : i32
    %0 = call @f0(%cst, %cast, %cast_2, %c-2_i32) : (tensor<2x4x4xi32>, tensor<?x?xi32>, tensor<?x4xi32>, i32) -> tensor<?x4xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<?x4xi32>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x4xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4
// CHECK: -4

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>,`
