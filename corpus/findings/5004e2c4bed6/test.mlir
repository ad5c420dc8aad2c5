// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, -d0 + 3, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xi32>, %arg1: tensor<2x2x?xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<?x?x2xi32>) -> tensor<?x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg4 : tensor<2x2x?xi32>, tensor<?x?x2xi32>) outs(%arg0 : tensor<?x2xi32>) attrs =  {target2} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<?x2xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%0, %0 : tensor<?x2xi32>, tensor<?x2xi32>) outs(%0 : tensor<?x2xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x2xi32>
    return %1 : tensor<?x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cast = tensor.cast %cst : tensor<2x2xi32> to tensor<?x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<2x2x2xi32> to tensor<2x2x?xi32>
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_2 = arith.constant dense<0> : tensor<2x7x2xi32>
    %cast_3 = tensor.cast %cst_2 : tensor<2x7x2xi32> to tensor<?x?x2xi32>
    %0 = call @f0(%cast, %cast_1, %c6_i32, %c1_i32, %cast_3) : (tensor<?x2xi32>, tensor<2x2x?xi32>, i32, i32, tensor<?x?x2xi32>) -> tensor<?x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = tensor.dim %0, %c1 : tensor<?x2xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x2xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 6
// CHECK: 6
// CHECK: 6
// CHECK: 6

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2, -d0 + 3, d1)>, affine_map<(d0, d1, d2) -> (d0, d`
