// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-emulate-wide-int)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
  func.func @main() {
    %c-24286 = arith.constant -24286 : index
    %0 = call @f0(%c-24286) : (index) -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: -24286
