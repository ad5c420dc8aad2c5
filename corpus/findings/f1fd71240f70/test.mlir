// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i65) -> i65 {
    %c3_i65 = arith.constant 3 : i65
    %0 = arith.floordivsi %arg0, %c3_i65 : i65
    return %0 : i65
  }
  func.func @main() {
    %c-6687255606446186423_i65 = arith.constant -6687255606446186423 : i65
    %0 = call @f0(%c-6687255606446186423_i65) : (i65) -> i65
    %1 = arith.trunci %0 : i65 to i64
    vector.print %1 : i64
    %c64_i65 = arith.constant 64 : i65
    %2 = arith.shrui %0, %c64_i65 : i65
    %3 = arith.trunci %2 : i65 to i64
    vector.print %3 : i64
    return
  }
}

// CHECK: -2229085202148728808
// CHECK: 1

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is 16217658871560822808, not -2229085202148728808
