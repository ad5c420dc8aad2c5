// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> index {
    %c5 = arith.constant 5 : index
    %0 = arith.remui %arg0, %c5 : index
    %1:2 = affine.for %arg5 = #map(%0) to 4 iter_args(%arg6 = %arg2, %arg7 = %arg2) -> (index, index) {
      %2 = arith.subi %0, %arg1 : index
      affine.yield %arg4, %arg3 : index, index
    }
    return %1#0 : index
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %c4 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %0 = call @f0(%c-1, %c4, %c-1, %c8, %c0) : (index, index, index, index, index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 0
