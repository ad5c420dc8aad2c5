// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1xi64>, %arg1: i64, %arg2: tensor<?xi64>) -> tensor<1xi64> {
    %cst = arith.constant dense<8> : tensor<1xi64>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg2, %arg0 : tensor<?xi64>, tensor<1xi64>) outs(%cst : tensor<1xi64>) attrs =  {target} {
    ^bb0(%in: i64, %in_0: i64, %out: i64):
      linalg.yield %arg1 : i64
    } -> tensor<1xi64>
    return %0 : tensor<1xi64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "linalg.copy", padding_dimensions = [1], padding_values = [0, 0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<6> : tensor<1xi64>
    %c1_i64 = arith.constant 1 : i64
    %cst_0 = arith.constant dense<4> : tensor<1xi64>
    %cast = tensor.cast %cst_0 : tensor<1xi64> to tensor<?xi64>
    %0 = call @f0(%cst, %c1_i64, %cast) : (tensor<1xi64>, i64, tensor<?xi64>) -> tensor<1xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<1xi64>
      vector.print %extracted : i64
    }
    return
  }
}

// CHECK: 1

// It takes runtime verification to see the harm.
// The fault: shapes differ in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", `
