// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2xi16>, %arg1: i16, %arg2: tensor<?x?xi16>, %arg3: tensor<?xi16>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?xi16>, tensor<?x?xi16>) outs(%arg0 : tensor<1x2xi16>) attrs =  {target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<1x2xi16>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2xi16>
    %c3_i16 = arith.constant 3 : i16
    %cast = tensor.cast %cst : tensor<1x2xi16> to tensor<?x?xi16>
    %cst_0 = arith.constant dense<7> : tensor<1xi16>
    %cast_1 = tensor.cast %cst_0 : tensor<1xi16> to tensor<?xi16>
    call @f0(%cst, %c3_i16, %cast, %cast_1) : (tensor<1x2xi16>, i16, tensor<?x?xi16>, tensor<?xi16>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shapes differ in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["para`
