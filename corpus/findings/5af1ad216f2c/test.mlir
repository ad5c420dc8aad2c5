// RUN: mlir-opt '--pass-pipeline=builtin.module(lower-affine)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0)[s0] -> ((-d0 + s0) ceildiv 8)>
module {
  func.func @f0(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.max #map(%c0)[%arg0]
    return %0 : index
  }
  func.func @main() {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = call @f0(%c-9223372036854775808) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: -1152921504606846976

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is 1152921504606846976, not -1152921504606846976
