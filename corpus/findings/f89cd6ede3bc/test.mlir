// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (2, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<4x2xi8>, %arg2: tensor<2xi8>, %arg3: i8, %arg4: tensor<2xi8>) -> tensor<2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %arg2 : tensor<2xi8>, tensor<2xi8>) outs(%arg4 : tensor<2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2xi8>
    %cst = arith.constant dense<0> : tensor<2xi8>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map4, #map1], iterator_types = ["parallel", "reduction"]} ins(%0, %cst, %arg0, %arg1 : tensor<2xi8>, tensor<2xi8>, tensor<2x2xi8>, tensor<4x2xi8>) outs(%0 : tensor<2xi8>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %in_2: i8, %out: i8):
      %2 = arith.minsi %out, %in_2 : i8
      linalg.yield %2 : i8
    } -> tensor<2xi8>
    return %1 : tensor<2xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[0, -1], [8, 6]]> : tensor<2x2xi8>
    %cst_0 = arith.constant dense<[[1, 3], [-1, 1], [-2, 6], [1, -1]]> : tensor<4x2xi8>
    %cst_1 = arith.constant dense<[7, 1]> : tensor<2xi8>
    %c1_i8 = arith.constant 1 : i8
    %cst_2 = arith.constant dense<[-2, 7]> : tensor<2xi8>
    %0 = call @f0(%cst, %cst_0, %cst_1, %c1_i8, %cst_2) : (tensor<2x2xi8>, tensor<4x2xi8>, tensor<2xi8>, i8, tensor<2xi8>) -> tensor<2xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xi8>
      vector.print %extracted : i8
    }
    return
  }
}

// CHECK: -2
// CHECK: -2
