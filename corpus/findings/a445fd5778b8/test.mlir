// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 4, d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x5xi8>, %arg1: tensor<5x2x2xi8>, %arg2: tensor<5x2xi32>, %arg3: i32) -> tensor<5x2xi32> {
    %c10_i8 = arith.constant 10 : i8
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg1, %c10_i8 : tensor<2x5xi8>, tensor<5x2x2xi8>, i8) outs(%arg2 : tensor<5x2xi32>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i32):
      %1 = arith.addi %out, %arg3 : i32
      linalg.yield %1 : i32
    } -> tensor<5x2xi32>
    return %0 : tensor<5x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [3, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x5xi8>
    %cst_0 = arith.constant dense<0> : tensor<5x2x2xi8>
    %cst_1 = arith.constant dense<0> : tensor<5x2xi32>
    %c4_i32 = arith.constant 4 : i32
    %0 = call @f0(%cst, %cst_0, %cst_1, %c4_i32) : (tensor<2x5xi8>, tensor<5x2x2xi8>, tensor<5x2xi32>, i32) -> tensor<5x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<5x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<5x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<5x2xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (-d1 + 4, d2, d0)>, affine_map<(d0, d1, d2) -> ()>, affin`
