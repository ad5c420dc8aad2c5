// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-break-down-bitcast))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<10xi32>) -> vector<5xi64> {
    %0 = vector.bitcast %arg0 : vector<10xi32> to vector<5xi64>
    return %0 : vector<5xi64>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c5_i32 = arith.constant 5 : i32
    %c6_i32 = arith.constant 6 : i32
    %c7_i32 = arith.constant 7 : i32
    %c8_i32 = arith.constant 8 : i32
    %c9_i32 = arith.constant 9 : i32
    %c10_i32 = arith.constant 10 : i32
    %0 = vector.from_elements %c1_i32, %c2_i32, %c3_i32, %c4_i32, %c5_i32, %c6_i32, %c7_i32, %c8_i32, %c9_i32, %c10_i32 : vector<10xi32>
    %1 = call @f0(%0) : (vector<10xi32>) -> vector<5xi64>
    %2 = vector.extract %1[0] : i64 from vector<5xi64>
    vector.print %2 : i64
    %3 = vector.extract %1[1] : i64 from vector<5xi64>
    vector.print %3 : i64
    %4 = vector.extract %1[2] : i64 from vector<5xi64>
    vector.print %4 : i64
    %5 = vector.extract %1[3] : i64 from vector<5xi64>
    vector.print %5 : i64
    %6 = vector.extract %1[4] : i64 from vector<5xi64>
    vector.print %6 : i64
    return
  }
}

// CHECK: 8589934593
// CHECK: 17179869187
// CHECK: 25769803781
// CHECK: 34359738375
// CHECK: 42949672969
