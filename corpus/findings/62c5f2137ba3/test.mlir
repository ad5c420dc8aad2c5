// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: i32, %arg2: tensor<?xi32>, %arg3: tensor<?xi32>, %arg4: tensor<?xi32>, %arg5: i32) -> tensor<?xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<?xi32>) -> tensor<?xi32>
    %1:2 = linalg.generic {indexing_maps = [#map, #map, #map1, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg0, %arg4 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<?xi32>) outs(%arg3, %0 : tensor<?xi32>, tensor<?xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32, %out_2: i32):
      %2 = arith.addi %arg5, %out_2 : i32
      linalg.yield %arg1, %2 : i32, i32
    } -> (tensor<?xi32>, tensor<?xi32>)
    return %1#1 : tensor<?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %cast = tensor.cast %cst_0 : tensor<2xi32> to tensor<?xi32>
    %cst_1 = arith.constant dense<1> : tensor<2xi32>
    %cast_2 = tensor.cast %cst_1 : tensor<2xi32> to tensor<?xi32>
    %c7_i32 = arith.constant 7 : i32
    %0 = call @f0(%cst, %c0_i32, %cast, %cast, %cast_2, %c7_i32) : (tensor<2x2xi32>, i32, tensor<?xi32>, tensor<?xi32>, tensor<?xi32>, i32) -> tensor<?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<?xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 14
// CHECK: 14
