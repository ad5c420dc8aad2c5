// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, -d1 + 1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x1xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2xi8>, %arg3: tensor<2x1xi8>, %arg4: tensor<2x1xi8>, %arg5: i8, %arg6: i8) -> tensor<2x1xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0, %arg1, %arg2 : tensor<2x1xi8>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg3 : tensor<2x1xi8>) attrs =  {target2} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x1xi8>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> {target} ins(%0, %0 : tensor<2x1xi8>, tensor<2x1xi8>) outs(%arg4 : tensor<2x1xi8>) -> tensor<2x1xi8>
    return %1 : tensor<2x1xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x1xi8>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi8>
    %c-1_i8 = arith.constant -1 : i8
    %0 = call @f0(%cst, %cst_0, %cst_0, %cst, %cst, %c-1_i8, %c-1_i8) : (tensor<2x1xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<2x1xi8>, tensor<2x1xi8>, i8, i8) -> tensor<2x1xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x1xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<2x1xi8>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<2x1xi8>
        vector.print %extracted : i8
      }
    }
    return
  }
}

// CHECK: -1
// CHECK: -1

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, -d1 + 1)>, affine_map<(d0, d1, d2) -> (d0, d1)>, aff`
