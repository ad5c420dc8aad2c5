// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?xi8>, %arg1: tensor<2x?x1xi8>, %arg2: i8) -> tensor<2x?x1xi8> {
    %cst = arith.constant dense<0> : tensor<1x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %cst : tensor<?xi8>, tensor<1x2xi8>) outs(%arg1 : tensor<2x?x1xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x?x1xi8>
    return %0 : tensor<2x?x1xi8>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %cast = tensor.cast %cst : tensor<2xi8> to tensor<?xi8>
    %cst_0 = arith.constant dense<0> : tensor<2x1x1xi8>
    %cast_1 = tensor.cast %cst_0 : tensor<2x1x1xi8> to tensor<2x?x1xi8>
    %c1_i8 = arith.constant 1 : i8
    %0 = call @f0(%cast, %cast_1, %c1_i8) : (tensor<?xi8>, tensor<2x?x1xi8>, i8) -> tensor<2x?x1xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x?x1xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x?x1xi8>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x?x1xi8>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x?x1xi8>
          vector.print %extracted : i8
        }
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: shapes differ in the 'tensor.expand_shape' made from `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterato`
