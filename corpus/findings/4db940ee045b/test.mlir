// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.for %arg3 = 0 to #map(%arg2) iter_args(%arg4 = %arg0) -> (index) {
      affine.for %arg5 = 0 to %arg1 {
      }
      affine.yield %c1 : index
    }
    return %0 : index
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c-2 = arith.constant -2 : index
    %c7 = arith.constant 7 : index
    %0 = call @f0(%c0, %c-2, %c7) : (index, index, index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 1
