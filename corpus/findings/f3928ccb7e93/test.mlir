// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi32>, %arg1: tensor<1x1xi64>, %arg2: tensor<2x1xi32>) -> tensor<1x1xi64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%arg2, %arg0 : tensor<2x1xi32>, tensor<2x1xi32>) outs(%arg1 : tensor<1x1xi64>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extui %in : i32 to i64
      %2 = arith.extsi %in_0 : i32 to i64
      %3 = arith.muli %1, %2 : i64
      %4 = arith.addi %out, %3 : i64
      linalg.yield %4 : i64
    } -> tensor<1x1xi64>
    return %0 : tensor<1x1xi64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[5], [1414149751]]> : tensor<2x1xi32>
    %cst_0 = arith.constant dense<2> : tensor<1x1xi64>
    %cst_1 = arith.constant dense<[[-2147483648], [2]]> : tensor<2x1xi32>
    %0 = call @f0(%cst, %cst_0, %cst_1) : (tensor<2x1xi32>, tensor<1x1xi64>, tensor<2x1xi32>) -> tensor<1x1xi64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1xi64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x1xi64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x1xi64>
        vector.print %extracted : i64
      }
    }
    return
  }
}

// CHECK: 13565717744
