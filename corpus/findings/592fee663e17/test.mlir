// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-index-to-llvm)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @main_0() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c5 = arith.constant 5 : index
    %0 = index.ceildivs %c-9223372036854775808, %c5
    return %0 : index
  }
  func.func @main() {
    %0 = call @main_0() : () -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: -1844674407370955161

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is 1844674407370955161, not -1844674407370955161
