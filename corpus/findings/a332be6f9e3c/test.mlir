// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3 * 2, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi8>, %arg1: tensor<2x1x2xi8>, %arg2: tensor<1xi8>, %arg3: tensor<2x?x?xi8>, %arg4: i8, %arg5: i8, %arg6: tensor<?x3x2xi8>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg6, %arg0 : tensor<?x3x2xi8>, tensor<2xi8>) outs(%arg1 : tensor<2x1x2xi8>) attrs =  {target2} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x1x2xi8>
    %1 = linalg.generic {indexing_maps = [#map2, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%0, %arg2 : tensor<2x1x2xi8>, tensor<1xi8>) outs(%arg3 : tensor<2x?x?xi8>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg4 : i8
    } -> tensor<2x?x?xi8>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 4, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %cst_0 = arith.constant dense<0> : tensor<2x1x2xi8>
    %cst_1 = arith.constant dense<127> : tensor<1xi8>
    %cast = tensor.cast %cst_0 : tensor<2x1x2xi8> to tensor<2x?x?xi8>
    %c5_i8 = arith.constant 5 : i8
    %c9_i8 = arith.constant 9 : i8
    %cst_2 = arith.constant dense<0> : tensor<2x3x2xi8>
    %cast_3 = tensor.cast %cst_2 : tensor<2x3x2xi8> to tensor<?x3x2xi8>
    call @f0(%cst, %cst_0, %cst_1, %cast, %c5_i8, %c9_i8, %cast_3) : (tensor<2xi8>, tensor<2x1x2xi8>, tensor<1xi8>, tensor<2x?x?xi8>, i8, i8, tensor<?x3x2xi8>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -`
