// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2x1xi32>) -> vector<2x2xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2x1xi32>
    %1 = vector.shape_cast %0 : vector<2x2x1xi32> to vector<2x2xi32>
    return %1 : vector<2x2xi32>
  }
  func.func @main() {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c255_i32 = arith.constant 255 : i32
    %0 = vector.from_elements %c2147483647_i32, %c255_i32 : vector<2x1xi32>
    %1 = call @f0(%0) : (vector<2x1xi32>) -> vector<2x2xi32>
    %2 = vector.extract %1[0, 0] : i32 from vector<2x2xi32>
    vector.print %2 : i32
    %3 = vector.extract %1[0, 1] : i32 from vector<2x2xi32>
    vector.print %3 : i32
    %4 = vector.extract %1[1, 0] : i32 from vector<2x2xi32>
    vector.print %4 : i32
    %5 = vector.extract %1[1, 1] : i32 from vector<2x2xi32>
    vector.print %5 : i32
    return
  }
}

// CHECK: 2147483647
// CHECK: 255
// CHECK: 2147483647
// CHECK: 255
