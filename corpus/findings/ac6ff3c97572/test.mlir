// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi32>, %arg1: tensor<2x2xi32>, %arg2: i32) -> tensor<2x2xi32> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi32>
    %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] {target} ins(%arg0, %cst : tensor<?x?xi32>, tensor<2xi32>) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[2147483647, 1042720594], [1988848584, 2147483647]]> : tensor<2x2xi32>
    %cast = tensor.cast %cst : tensor<2x2xi32> to tensor<?x?xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %c3_i32 = arith.constant 3 : i32
    %0 = call @f0(%cast, %cst_0, %c3_i32) : (tensor<?x?xi32>, tensor<2x2xi32>, i32) -> tensor<2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<2x2xi32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<2x2xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 1830213522
// CHECK: 1830213522
// CHECK: 1042720595
// CHECK: 1042720595
