// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<4xi8>) -> vector<1xi64> {
    %0 = vector.bitcast %arg0 : vector<4xi8> to vector<1xi32>
    %1 = arith.extsi %0 : vector<1xi32> to vector<1xi64>
    return %1 : vector<1xi64>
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
    %0 = vector.from_elements %c0_i8, %c0_i8, %c0_i8, %c0_i8 : vector<4xi8>
    %1 = call @f0(%0) : (vector<4xi8>) -> vector<1xi64>
    %2 = vector.extract %1[0] : i64 from vector<1xi64>
    vector.print %2 : i64
    return
  }
}

// CHECK: 0
