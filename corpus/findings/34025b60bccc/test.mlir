// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<10xi8>) -> vector<5xi32> {
    %0 = vector.bitcast %arg0 : vector<10xi8> to vector<5xi16>
    %1 = arith.extui %0 : vector<5xi16> to vector<5xi32>
    return %1 : vector<5xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.from_elements %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8 : vector<10xi8>
    %1 = call @f0(%0) : (vector<10xi8>) -> vector<5xi32>
    %2 = vector.extract %1[0] : i32 from vector<5xi32>
    vector.print %2 : i32
    %3 = vector.extract %1[1] : i32 from vector<5xi32>
    vector.print %3 : i32
    %4 = vector.extract %1[2] : i32 from vector<5xi32>
    vector.print %4 : i32
    %5 = vector.extract %1[3] : i32 from vector<5xi32>
    vector.print %5 : i32
    %6 = vector.extract %1[4] : i32 from vector<5xi32>
    vector.print %6 : i32
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
