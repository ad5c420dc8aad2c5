// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (-d0 + 1)>
#map3 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: f64, %arg1: tensor<2xf64>, %arg2: tensor<2xf64>, %arg3: f64, %arg4: tensor<2x2xf64>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel"]} ins(%arg4, %arg0, %arg1 : tensor<2x2xf64>, f64, tensor<2xf64>) outs(%arg2 : tensor<2xf64>) attrs =  {target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      %1 = arith.addf %out, %arg3 : f64
      linalg.yield %1 : f64
    } -> tensor<2xf64>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant -1.750000e+00 : f64
    %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %cst_1 = arith.constant 7.500000e-01 : f64
    %cst_2 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>
    call @f0(%cst, %cst_0, %cst_0, %cst_1, %cst_2) : (f64, tensor<2xf64>, tensor<2xf64>, f64, tensor<2x2xf64>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (-d0 + 1)>, affine_map<(d0, d1) -> (d`
