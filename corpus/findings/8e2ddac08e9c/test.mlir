// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?xi32>, %arg1: i32, %arg2: tensor<?x2xi32>, %arg3: tensor<?x?x?xi32>, %arg4: tensor<?x?xi32>, %arg5: tensor<?x?x?xi32>) -> tensor<?x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg0, %arg0, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) outs(%arg2 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<?x2xi32>
    %1 = linalg.batch_vecmat {target} ins(%0, %arg5 : tensor<?x2xi32>, tensor<?x?x?xi32>) outs(%arg4 : tensor<?x?xi32>) -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_vecmat"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4x4xi32>
    %cast = tensor.cast %cst : tensor<4x4xi32> to tensor<?x?xi32>
    %c2_i32 = arith.constant 2 : i32
    %cst_0 = arith.constant dense<0> : tensor<4x2xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<4x2xi32> to tensor<?x2xi32>
    %cst_2 = arith.constant dense<0> : tensor<4x4x2xi32>
    %cast_3 = tensor.cast %cst_2 : tensor<4x4x2xi32> to tensor<?x?x?xi32>
    %cst_4 = arith.constant dense<0> : tensor<4x10xi32>
    %cast_5 = tensor.cast %cst_4 : tensor<4x10xi32> to tensor<?x?xi32>
    %cst_6 = arith.constant dense<0> : tensor<4x2x10xi32>
    %cast_7 = tensor.cast %cst_6 : tensor<4x2x10xi32> to tensor<?x?x?xi32>
    %0 = call @f0(%cast, %c2_i32, %cast_1, %cast_3, %cast_5, %cast_7) : (tensor<?x?xi32>, i32, tensor<?x2xi32>, tensor<?x?x?xi32>, tensor<?x?xi32>, tensor<?x?x?xi32>) -> tensor<?x?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_8 = tensor.dim %0, %c1 : tensor<?x?xi32>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x?xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (-d1 + 3, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>,`
