// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<2xi16>, %arg2: tensor<i32>, %arg3: tensor<?xi16>) -> tensor<i32> {
    %c-2 = arith.constant -2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["reduction"]} ins(%arg3, %arg0, %arg1 : tensor<?xi16>, tensor<2xi16>, tensor<2xi16>) outs(%arg2 : tensor<i32>) attrs =  {target} {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i32):
      %1 = linalg.index 0 : index
      %2 = arith.addi %1, %c-2 : index
      %3 = arith.index_cast %2 : index to i32
      %4 = arith.muli %3, %out : i32
      linalg.yield %4 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi16>
    %cst_0 = arith.constant dense<-3> : tensor<i32>
    %cast = tensor.cast %cst : tensor<2xi16> to tensor<?xi16>
    %0 = call @f0(%cst, %cst, %cst_0, %cast) : (tensor<2xi16>, tensor<2xi16>, tensor<i32>, tensor<?xi16>) -> tensor<i32>
    %extracted = tensor.extract %0[] : tensor<i32>
    vector.print %extracted : i32
    return
  }
}

// CHECK: -6
