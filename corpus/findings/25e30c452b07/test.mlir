// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i16) -> i1 {
    %c1_i16 = arith.constant 1 : i16
    %c128_i16 = arith.constant 128 : i16
    %0 = arith.remsi %arg0, %c1_i16 : i16
    %1 = arith.cmpi sle, %0, %c128_i16 : i16
    return %1 : i1
  }
  func.func @main() {
    %c6_i16 = arith.constant 6 : i16
    %0 = call @f0(%c6_i16) : (i16) -> i1
    vector.print %0 : i1
    return
  }
}

// CHECK: 1
