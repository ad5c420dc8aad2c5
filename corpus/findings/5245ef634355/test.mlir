// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (-d0 + 6)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<7xi32>, %arg1: tensor<i32>, %arg2: i32) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%arg0, %arg0 : tensor<7xi32>, tensor<7xi32>) outs(%arg1 : tensor<i32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = arith.addi %arg2, %out : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<7xi32>
    %cst_0 = arith.constant dense<9> : tensor<i32>
    %c9_i32 = arith.constant 9 : i32
    call @f0(%cst, %cst_0, %c9_i32) : (tensor<7xi32>, tensor<i32>, i32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (-d0 + 6)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg`
