// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-chained-reduction-folding-patterns))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2xi32>) -> i32 {
    %0 = vector.reduction <minui>, %arg0 : vector<2xi32> into i32
    %1 = vector.reduction <add>, %arg0, %0 : vector<2xi32> into i32
    return %1 : i32
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    %c-2147483642_i32 = arith.constant -2147483642 : i32
    %0 = vector.from_elements %c0_i32, %c-2147483642_i32 : vector<2xi32>
    %1 = call @f0(%0) : (vector<2xi32>) -> i32
    vector.print %1 : i32
    return
  }
}

// CHECK: -2147483642
