// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> vector<2xi1> {
    %0 = vector.create_mask %arg0 : vector<2xi1>
    return %0 : vector<2xi1>
  }
  func.func @main() {
    %c-5337961233947685996 = arith.constant -5337961233947685996 : index
    %0 = call @f0(%c-5337961233947685996) : (index) -> vector<2xi1>
    %1 = vector.extract %0[0] : i1 from vector<2xi1>
    vector.print %1 : i1
    %2 = vector.extract %0[1] : i1 from vector<2xi1>
    vector.print %2 : i1
    return
  }
}

// CHECK: 0
// CHECK: 0
