// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt --lower-vector-multi-reduction --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: vector<2x2x2xi32>) -> vector<2xi32> {
    %0 = vector.multi_reduction <minui>, %arg1, %arg0 [0, 2] : vector<2x2x2xi32> to vector<2xi32>
    return %0 : vector<2xi32>
  }
  func.func @main() {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.from_elements %c2147483647_i32, %c2_i32 : vector<2xi32>
    %c-1975667269_i32 = arith.constant -1975667269 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-614828815_i32 = arith.constant -614828815 : i32
    %c1249409741_i32 = arith.constant 1249409741 : i32
    %c-1639278247_i32 = arith.constant -1639278247 : i32
    %c-1614053968_i32 = arith.constant -1614053968 : i32
    %c-2126555658_i32 = arith.constant -2126555658 : i32
    %1 = vector.from_elements %c-1975667269_i32, %c0_i32, %c-614828815_i32, %c1249409741_i32, %c-1639278247_i32, %c-1614053968_i32, %c2147483647_i32, %c-2126555658_i32 : vector<2x2x2xi32>
    %2 = call @f0(%0, %1) : (vector<2xi32>, vector<2x2x2xi32>) -> vector<2xi32>
    %3 = vector.extract %2[0] : i32 from vector<2xi32>
    vector.print %3 : i32
    %4 = vector.extract %2[1] : i32 from vector<2xi32>
    vector.print %4 : i32
    return
  }
}

// CHECK: 0
// CHECK: 2
