// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-emulate-wide-int)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> index {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
  func.func @main() {
    %c-6 = arith.constant -6 : index
    %0 = call @f0(%c-6) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: -6
