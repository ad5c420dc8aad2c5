// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: i8, %arg1: tensor<?xi8>, %arg2: tensor<?x?xi8>, %arg3: tensor<?x?xi8>) -> tensor<?xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg3, %arg2 : tensor<?x?xi8>, tensor<?x?xi8>) outs(%arg1 : tensor<?xi8>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg0 : i8
    } -> tensor<?xi8>
    return %0 : tensor<?xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.split %0 after 1  {dimension = 1 : i64} : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c1_i8 = arith.constant 1 : i8
    %cst = arith.constant dense<1> : tensor<1xi8>
    %cast = tensor.cast %cst : tensor<1xi8> to tensor<?xi8>
    %cst_0 = arith.constant dense<1> : tensor<1x1xi8>
    %cast_1 = tensor.cast %cst_0 : tensor<1x1xi8> to tensor<?x?xi8>
    %0 = call @f0(%c1_i8, %cast, %cast_1, %cast_1) : (i8, tensor<?xi8>, tensor<?x?xi8>, tensor<?x?xi8>) -> tensor<?xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<?xi8>
      vector.print %extracted : i8
    }
    return
  }
}

// CHECK: 1

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, -d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["par`
