// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, -d1 + 2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?xi32>, %arg1: i32, %arg2: i32, %arg3: tensor<?x?xi32>, %arg4: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2], iterator_types = ["reduction", "parallel", "parallel"]} ins(%arg4, %arg3 : tensor<?x?xi32>, tensor<?x?xi32>) outs(%arg0, %arg0 : tensor<?x?xi32>, tensor<?x?xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      linalg.yield %arg2, %arg1 : i32, i32
    } -> (tensor<?x?xi32>, tensor<?x?xi32>)
    return %0#0 : tensor<?x?xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<3x1xi32>
    %cast = tensor.cast %cst : tensor<3x1xi32> to tensor<?x?xi32>
    %c4_i32 = arith.constant 4 : i32
    %c8_i32 = arith.constant 8 : i32
    %cst_0 = arith.constant dense<0> : tensor<3x3xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<3x3xi32> to tensor<?x?xi32>
    %0 = call @f0(%cast, %c4_i32, %c8_i32, %cast_1, %cast_1) : (tensor<?x?xi32>, i32, i32, tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<?x?xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x?xi32>
        vector.print %extracted : i32
      }
    }
    return
  }
}

// CHECK: 8
// CHECK: 8
// CHECK: 8

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0:2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, -d1 + 2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, a`
