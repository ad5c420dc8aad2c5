// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 1)>
module {
  func.func @f0(%arg0: tensor<1x2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<1x2xi32>, %arg3: i32) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<1x2xi32>
    %c4_i32 = arith.constant 4 : i32
    %padded = tensor.pad %0 low[2, 3] high[1, 2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %c4_i32 : i32
    } {target} : tensor<1x2xi32> to tensor<4x7xi32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %c1_i32 = arith.constant 1 : i32
    call @f0(%cst, %cst_0, %cst, %c1_i32) : (tensor<1x2xi32>, tensor<2xi32>, tensor<1x2xi32>, i32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d1 + 1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`
