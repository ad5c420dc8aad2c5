// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi8>, %arg1: i8, %arg2: tensor<2x?xi8>) {
    %cst = arith.constant dense<5> : tensor<1x2xi8>
    %cast = tensor.cast %arg0 : tensor<2x1xi8> to tensor<2x?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %cst : tensor<2x?xi8>, tensor<1x2xi8>) outs(%cast : tensor<2x?xi8>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg1 : i8
    } -> tensor<2x?xi8>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {padding_dimensions = [0, 1], padding_values = [0 : i8, 0 : i8, 0 : i8]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<2x1xi8>
    %c7_i8 = arith.constant 7 : i8
    %cst_0 = arith.constant dense<0> : tensor<2x2xi8>
    %cast = tensor.cast %cst_0 : tensor<2x2xi8> to tensor<2x?xi8>
    call @f0(%cst, %c7_i8, %cast) : (tensor<2x1xi8>, i8, tensor<2x?xi8>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shapes differ in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterato`
